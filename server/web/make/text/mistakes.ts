/** What modtool has said of a draft, in the page's language. */
import type { Mistake } from "../../protocol";
import { at } from "../../state/base";
import { LANGUAGES, t } from "../../text";
import { fromFormats, translatorWith } from "../../text/module";
import { type Translate, untranslated } from "../../text/sentences";

/** One word, or a file's name with its ending; and then perhaps a line. */
const PLACE = /^([^\s:]+|[^:"]*\.\w+)(:\d+)?: /;

const translators = new Map<string, Translate>();

/** The catalogue is fetched with the first mistake. Where it cannot be had, they stay in English. */
export async function modtoolTranslator(): Promise<Translate> {
  const [language = "en"] = Object.entries(LANGUAGES).find(([, { words }]) => words === t) ?? [];
  if (language !== "en" && !translators.has(language))
    await import(at(`/modtool-${language}.js`)).then(
      ({ modtool }) => translators.set(language, translatorWith(fromFormats(modtool))),
      () => {},
    );
  return translators.get(language) ?? untranslated;
}

export async function translatedMistakes(mistakes: Mistake[]): Promise<Mistake[]> {
  const translate = mistakes.length > 0 ? await modtoolTranslator() : untranslated;
  return mistakes.map(({ text, advice, ...place }) => ({
    ...place,
    text: translate(text),
    advice: advice && translate(advice),
  }));
}

/** A semicolon leads to the advice, but the text may have one of its own. */
function withAdvice(words: string, translate: Translate): string {
  for (const { index } of words.matchAll(/; /g)) {
    const halves = [words.slice(0, index), words.slice(index + 2)];
    if (halves.every((half) => translate(half) !== half))
      return halves.map((half) => translate(half)).join("; ");
  }
  return translate(words);
}

/** A refusal that lists mistakes has a line "file:12: text; advice" for each. */
export function translateRefusal(refusal: string, translate: Translate): string {
  return refusal.replace(/.+/g, (line) => {
    const [place = ""] = PLACE.exec(line) ?? [];
    return place + withAdvice(line.slice(place.length), translate);
  });
}
