import type { Mistake } from "../../protocol";
import { MODULE } from "../draft/files";
import type { Element } from "../xml/source";

/** The elements that hold a mistake. Of several on its line, those with the word that it quotes. */
export function mistakenAmong(elements: Element[], mistakes: Mistake[]): Element[] {
  return mistakes.flatMap(({ file, line = 0, text }) => {
    if (file !== MODULE) return [];
    const onLine = elements.filter(
      ({ source, from, to }) => line >= source.lineOf(from) && line <= source.lineOf(to),
    );
    const word = /["“«](.+?)["”»]/.exec(text)?.[1];
    const quoted = onLine.filter(({ xml }) => word && xml.includes(word));
    return quoted.length > 0 ? quoted : onLine;
  });
}
