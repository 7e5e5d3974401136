/** Who sees the faces in each zone. */
import type { Zone } from "../../protocol";
import { piecesIn, type Table } from "../../state/table";

export const SIGHTS = ["everyone", "faceUp", "owner", "nobody"] as const;
export type Sight = (typeof SIGHTS)[number];

export function sightOf(table: Table, { id, kind, seats, face }: Zone): Sight {
  if (kind === "hand") return "owner";
  if (face !== "down" && seats) return "owner";
  if (face !== "down")
    return piecesIn(table, id).some(({ down, masked }) => down || masked) ? "faceUp" : "everyone";
  const holdsBlocks =
    kind !== "deck" && kind !== "pile" && piecesIn(table, id).some(({ owner }) => owner);
  return holdsBlocks ? "owner" : "nobody";
}

/** The titles of the zones, each once. */
export const titlesWith = (table: Table, sight: Sight) => [
  ...new Set(
    table.layout.zones.filter((zone) => sightOf(table, zone) === sight).map(({ title }) => title),
  ),
];
