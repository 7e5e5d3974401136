/** A module's own words in the reader's language. The server sends every reader the same text, in
 * which it has filled the gaps; the translation is found by the words around them. */

/** From the text that the author wrote, with its `{gaps}`, to its translation. */
export type Translations = Record<string, string>;

export type Translate = (text: string) => string;

/** Words and gaps in turn, beginning and ending with words. */
function partsOf(template: string): string[] {
  const parts = [""];
  for (const piece of template.split(/(\{\{|\{[^{}]*\})/)) {
    if (piece !== "{{" && /^\{.*\}$/s.test(piece)) parts.push(piece, "");
    else parts.push(parts.pop() + (piece === "{{" ? "{" : piece));
  }
  return parts;
}

/** What stands in each gap, if the text has the words around them. */
function gapsIn(text: string, parts: string[]): Map<string, string> | undefined {
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  const end = text.length - last.length;
  if (end < first.length || !text.startsWith(first) || !text.endsWith(last)) return undefined;
  const gaps = new Map<string, string>();
  let at = first.length;
  for (let index = 1; index < parts.length; index += 2) {
    const isLast = index === parts.length - 2;
    const next = isLast ? "" : (parts[index + 1] ?? "");
    const stop = isLast ? end : text.indexOf(next, at);
    if (stop < at || stop + next.length > end) return undefined;
    gaps.set(parts[index] ?? "", text.slice(at, stop));
    at = stop + next.length;
  }
  return gaps;
}

const wordsIn = (parts: string[]) => parts.filter((_, index) => index % 2 === 0).join("").length;

/** How deep one sentence may stand in the gap of another. */
const DEPTH = 2;

export function translator(translations: Translations): Translate {
  const entries = Object.entries(translations).map(([source, target]) => ({
    source: partsOf(source),
    target: partsOf(target),
  }));
  const plain = new Map(
    entries.flatMap(({ source, target }) =>
      source.length === 1 ? [[source.join(""), target.join("")] as const] : [],
    ),
  );
  const sentences = entries
    .filter(({ source }) => source.length > 1 && wordsIn(source) > 0)
    .sort((a, b) => wordsIn(b.source) - wordsIn(a.source));

  const translate = (text: string, depth: number): string => {
    const known = plain.get(text);
    if (known !== undefined || depth === 0) return known ?? text;
    for (const { source, target } of sentences) {
      const gaps = gapsIn(text, source);
      const fill = (part: string, index: number) =>
        index % 2 ? translate(gaps?.get(part) ?? "", depth - 1) : part;
      if (gaps) return target.map(fill).join("");
    }
    return text;
  };
  const done = new Map<string, string>();
  return (text) => {
    if (!done.has(text)) done.set(text, translate(text, DEPTH));
    return done.get(text) ?? text;
  };
}

export const untranslated: Translate = (text) => text;

/** That of the table on show. Like `t`, read it while drawing. */
export let inOwnLanguage = untranslated;

export function translateTableBy(translate: Translate): void {
  inOwnLanguage = translate;
}

/** A page is translated a paragraph at a time, however its lines are broken. */
export function translatePage(page: string, translate: Translate): string {
  return page
    .split(/(\n\s*\n|\n(?=[-*#|] ?|\d+\. ))/)
    .map((block) => {
      const line = block.trim().replace(/\s*\n\s*/g, " ");
      return translate(line) === line ? block : translate(line);
    })
    .join("");
}

/** The first of the reader's wishes that the module has, unless English comes before it. */
export function languageAmong(languages: string[], wishes: readonly string[]): string | undefined {
  for (const wish of wishes) {
    const [tongue = "", country = ""] = wish.split("-");
    const found =
      languages.find((each) => each === `${tongue}_${country}`) ??
      languages.find((each) => each === tongue) ??
      languages.find((each) => each.startsWith(`${tongue}_`));
    if (found || tongue === "en") return found;
  }
  return undefined;
}
