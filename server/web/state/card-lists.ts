/** A pile as a text file: a card a line, by its id or title. What follows a tab is a remark. */
import type { Catalogue } from "../types";

export function listOf({ pieces }: Catalogue, ids: string[]): string {
  return ids.map((id) => `${id}\t${pieces[id]?.title ?? ""}\n`).join("");
}

/** The ids, or else the first line that names no card. */
export function readList(
  { pieces }: Catalogue,
  text: string,
): { ids: string[] } | { line: number; name: string } {
  const cards = Object.entries(pieces).filter(([, { kind, back }]) => kind === "card" || back);
  const byName = new Map([
    ...cards.map(([id, { title }]) => [title.toLowerCase(), id] as const).reverse(),
    ...cards.map(([id]) => [id.toLowerCase(), id] as const),
  ]);
  const ids: string[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [name = ""] = line.trim().split("\t");
    const id = byName.get(name.trim().toLowerCase());
    if (id) ids.push(id);
    else if (name) return { line: index + 1, name };
  }
  return { ids };
}
