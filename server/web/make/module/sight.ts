/** Who sees the faces in each zone. */
import type { Zone } from "../../protocol";
import { piecesIn, type Table } from "../../state/table";

export type Sight = "everyone" | "owner" | "nobody";

export function sightOf(table: Table, { id, kind, seats, face }: Zone): Sight {
  if (kind === "hand") return "owner";
  if (face !== "down") return seats ? "owner" : "everyone";
  const holdsBlocks =
    kind !== "deck" && kind !== "pile" && piecesIn(table, id).some(({ owner }) => owner);
  return holdsBlocks ? "owner" : "nobody";
}

/** The titles of the zones, each once. */
export function titlesBySight(table: Table): Record<Sight, string[]> {
  const titles = (sight: Sight) => [
    ...new Set(
      table.layout.zones.filter((zone) => sightOf(table, zone) === sight).map(({ title }) => title),
    ),
  ];
  return { everyone: titles("everyone"), owner: titles("owner"), nobody: titles("nobody") };
}
