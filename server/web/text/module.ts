/** A module's own words, and the server's, in the reader's language. */
import { t } from ".";
import type { Words } from "./en";
import { type Translate, type Translations, translator, untranslated } from "./sentences";

/**
 * The server's "%s" and "%d" become gaps. A "%.60s" holds what a user wrote, which stays; so does a
 * gap that the translation writes as {=1}.
 */
function withGaps([format, translation]: [string, string]): [string, string] {
  const gaps: string[] = [];
  const source = format.replace(/\{|%(%|[.*\dlz]*[sdufg])/g, (_, kind?: string) => {
    if (!kind || kind === "%") return kind ?? "{{";
    const place = gaps.length + 1;
    const isOwn = /.s$/.test(kind) || translation.includes(`{=${place}}`);
    gaps.push(`{${isOwn ? "=" : kind === "s" ? "" : "#"}${place}}`);
    return gaps.at(-1) ?? "";
  });
  return [source, translation.replace(/\{(?:=?(\d)\})?/g, (_, place) => gaps[place - 1] ?? "{{")];
}

/** From sentences as C's printf takes them to those that a translator takes. */
export const fromFormats = (formats: Record<string, string>): Translations =>
  Object.fromEntries(Object.entries(formats).map(withGaps));

/** For a module's translations, and for the server's words in the page's language. */
export function translatorWith(translations: Translations, language?: string): Translate {
  const all = { ...fromFormats(t.server), ...translations };
  return Object.keys(all).length > 0 ? translator(all, language) : untranslated;
}

const serverTranslators = new WeakMap<Words, Translate>();

/** For the server's words alone. */
export function serverTranslator(): Translate {
  const translate = serverTranslators.get(t) ?? translatorWith({});
  serverTranslators.set(t, translate);
  return translate;
}

/** That of the table on show. Like `t`, read it while drawing. */
export let inOwnLanguage = untranslated;

export function translateTableBy(translate: Translate): void {
  inOwnLanguage = translate;
}

const MARK = /^(#+|[-*+>]|\d+\.) +/;

/** The lines of each heading, paragraph, item, row and piece of code. */
function blocksOf(page: string): string[][] {
  const blocks: string[][] = [];
  let isCode = false;
  let goesOn = false;
  for (const line of page.split("\n")) {
    const words = line.trim();
    const isFence = words.startsWith("```");
    const isApart = isFence || !words || words.startsWith("|");
    if (isCode || (goesOn && !isApart && !MARK.test(words))) blocks.at(-1)?.push(line);
    else blocks.push([line]);
    isCode = isCode !== isFence;
    goesOn = !isApart && !/^#+ /.test(words);
  }
  return blocks;
}

function translateBlock(lines: string[], translate: Translate): string {
  const block = lines.join("\n");
  const whole = lines.map((line) => line.trim()).join(" ");
  if (whole.startsWith("```")) return block;
  if (whole.startsWith("|"))
    return whole.replace(/(\\.|[^|])+/g, (cell) => ` ${translate(cell.trim())} `);
  const [mark = ""] = MARK.exec(whole) ?? [];
  const words = whole.slice(mark.length);
  const indent = block.slice(0, block.search(/\S|$/));
  return translate(words) === words ? block : indent + mark + translate(words);
}

/** A page is translated a paragraph at a time, however its lines are broken. modtool's pages.c
 * divides it in the same way. */
export function translatePage(page: string, translate: Translate): string {
  if (translate === untranslated) return page;
  return blocksOf(page)
    .map((lines) => translateBlock(lines, translate))
    .join("\n");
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
