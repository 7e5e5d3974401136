/**
 * Translates a text whose gaps the server has filled already, since it sends every reader the same.
 * The sentence is found by the words around its gaps, and what fills them is translated in turn.
 */

/** From a text with its `{gaps}` to its translation, or to the plural forms of that. */
export type Translations = Record<string, string | string[]>;

/** `names` are the players', which stay as they are in any gap. */
export type Translate = (text: string, names?: readonly string[]) => string;

export const untranslated: Translate = (text) => text;

/** Words and gaps in turn, beginning and ending with words. */
type Parts = string[];

interface Sentence {
  source: Parts;
  forms: Parts[];
  /** The length of its own words. */
  size: number;
  /** Whether they are so few that any text might have them, such as "{a} of {b}". */
  isSlight: boolean;
  /** Whether it leads to another by a colon, as "It failed: {why}" does. It is then tried first. */
  isFrame: boolean;
}

/** A text in the reader's language, and how many letters of it have stayed as they were. */
interface Reading {
  text: string;
  unknown: number;
}

const FEWEST_LETTERS = 4;
/** For one text. Modules come from strangers, and gaps can be filled in very many ways. */
const MOST_TRIES = 1000;
/** These hold only a number, and one that begins with "=" is never translated. */
const NUMERIC_GAP = /^\{(n|number|#\d)\}$/;
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"] as const;

function partsOf(template: string): Parts {
  const parts = [""];
  for (const piece of template.split(/(\{\{|\{[^{}]*\})/)) {
    if (piece !== "{{" && /^\{.*\}$/s.test(piece)) parts.push(piece, "");
    else parts.push(parts.pop() + (piece === "{{" ? "{" : piece));
  }
  return parts;
}

const isGap = (index: number) => index % 2 === 1;

/** Those of its words. A number or a square such as "e4" has none. */
const lettersIn = (text: string) => text.match(/\p{L}{2,}|\p{Lo}/gu)?.join("").length ?? 0;

function sentenceOf(source: string, translation: string | string[]): Sentence {
  const parts = partsOf(source);
  const words = parts.filter((_, index) => !isGap(index));
  return {
    source: parts,
    forms: [translation].flat().map(partsOf),
    size: words.join("").length,
    isSlight: lettersIn(words.join(" ")) < FEWEST_LETTERS,
    isFrame: /^[^{].*: \{[^{}=]*\}$/s.test(source),
  };
}

/** Which form a number takes. gettext counts only those that small whole numbers have. */
function pluralRule(language: string): (count: number) => number {
  const tag = language.replace("_", "-");
  const rules = new Intl.PluralRules(/^\w+(-\w\w)?$/.test(tag) ? tag : tag.split("-")[0]);
  const used = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  const order = PLURAL_ORDER.filter((form) => used.has(form));
  return (count) => order.indexOf(rules.select(count));
}

/** The number in `{n}`, which a singular may spell out; or else in the first gap that holds one. */
function countIn(gaps: Map<string, string>, { forms }: Sentence): number {
  const isNamed = gaps.has("{n}") || forms.some((form) => form.includes("{n}"));
  const fillings = isNamed ? [gaps.get("{n}")] : [...gaps.values()];
  return Number(fillings.find((filling) => /^-?\d+$/.test(filling ?? "")) ?? 1);
}

/** The work on one text. */
class Search {
  private tries = 0;
  private readonly found = new Map<string, Reading>();

  constructor(
    private readonly plain: Map<string, Sentence>,
    private readonly sentences: Sentence[],
    private readonly formFor: (count: number) => number,
    private readonly names: readonly string[],
  ) {}

  /** The reading that leaves the fewest letters untranslated. */
  read(text: string): Reading {
    const known = this.plain.get(text);
    if (known) return this.filled(known, new Map());
    const best = this.found.get(text) ?? this.bestOf(text);
    this.found.set(text, best);
    return best;
  }

  private bestOf(text: string): Reading {
    let best = { text, unknown: lettersIn(text) };
    if (best.unknown === 0) return best;
    for (const reading of this.readings(text)) {
      if (reading.unknown < best.unknown) best = reading;
      if (best.unknown === 0) break;
    }
    return best;
  }

  private *readings(text: string): Generator<Reading> {
    for (const sentence of this.sentences) {
      const { source, isSlight } = sentence;
      const [first = "", last = ""] = [source[0], source.at(-1)];
      if (!text.startsWith(first) || !text.endsWith(last)) continue;
      for (const gaps of this.fillings(text.slice(first.length), source.slice(1))) {
        const reading = this.filled(sentence, new Map(gaps));
        if (!isSlight || reading.unknown === 0) yield reading;
      }
    }
    // Several sentences may stand in a row.
    for (const { index = 0 } of text.matchAll(/[.!?] /g)) {
      if (this.tries++ > MOST_TRIES) return;
      const [head, tail] = [this.read(text.slice(0, index + 1)), this.read(text.slice(index + 2))];
      yield { text: `${head.text} ${tail.text}`, unknown: head.unknown + tail.unknown };
    }
  }

  /** Each way in which `text` is made of these gaps and words, which begin with a gap. */
  private *fillings(
    text: string,
    [gap = "", words = "", ...rest]: Parts,
  ): Generator<[string, string][]> {
    if (NUMERIC_GAP.test(gap) && !/^-?\d/.test(text)) return;
    if (rest.length === 0) {
      if (text.endsWith(words) && this.tries++ < MOST_TRIES)
        yield [[gap, text.slice(0, text.length - words.length)]];
      return;
    }
    for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
      if (this.tries++ > MOST_TRIES) return;
      for (const others of this.fillings(text.slice(at + words.length), rest))
        yield [[gap, text.slice(0, at)], ...others];
      if (at === text.length) return;
    }
  }

  private filled(sentence: Sentence, gaps: Map<string, string>): Reading {
    const { forms } = sentence;
    const count = countIn(gaps, sentence);
    const form = (forms.length > 1 && forms[this.formFor(count)]) || forms.at(-1) || [];
    const inGaps = new Map([...gaps].map(([gap, filling]) => [gap, this.inGap(gap, filling)]));
    const word = (part: string, index: number) =>
      isGap(index) ? (inGaps.get(part)?.text ?? `${count}`) : part;
    const unknown = [...inGaps.values()].reduce((sum, reading) => sum + reading.unknown, 0);
    return { text: form.map(word).join(""), unknown };
  }

  private inGap(gap: string, text: string): Reading {
    const isOwn = gap.startsWith("{=") || this.names.includes(text);
    return isOwn ? { text, unknown: 0 } : this.read(text);
  }
}

export function translator(translations: Translations, language = "en"): Translate {
  const all = Object.entries(translations).map(([source, target]) => sentenceOf(source, target));
  const plain = new Map(
    all.filter(({ source }) => source.length === 1).map((each) => [each.source.join(""), each]),
  );
  const sentences = all
    .filter(({ source, size }) => source.length > 1 && size > 0)
    .sort((a, b) => Number(b.isFrame) - Number(a.isFrame) || b.size - a.size);
  const formFor = pluralRule(language);
  const done = new Map<string, string>();
  return (text, names = []) => {
    const named = names.filter((name) => text.includes(name));
    const key = [text, ...named].join("\n");
    const translation =
      done.get(key) ?? new Search(plain, sentences, formFor, named).read(text).text;
    done.set(key, translation);
    return translation;
  };
}
