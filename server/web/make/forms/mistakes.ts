import type { Mistake } from "../../protocol";
import { MODULE } from "../draft/files";
import type { Element } from "../xml/source";

/** Those on the lines of an element, or of what it holds. */
export function mistakesIn({ source, from, to }: Element, mistakes: Mistake[]): Mistake[] {
  const own = mistakes.filter(({ file }) => file === MODULE);
  if (own.length === 0) return [];
  const [first, last] = [source.lineOf(from), source.lineOf(to)];
  return own.filter(({ line = 0 }) => line >= first && line <= last);
}
