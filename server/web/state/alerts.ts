/** What a player who is looking elsewhere should be called back for. */
import { isAsked } from "./company";
import { promptOf } from "./status";
import type { Table } from "./table";

/** A word for what the table wants of this viewer, which is new whenever that is. */
export function alertOf(table: Table): string | undefined {
  const { layout, view, me } = table;
  if (!me || view.status === "over") return undefined;
  if (isAsked(table)) return "answer";
  const stage = layout.rules?.timing === "real-time" ? view.status : `${view.status} ${view.turn}`;
  if (promptOf(table).urgent) return `${stage} urgent`;
  const allPlay = !layout.rules && layout.turn.ends !== "in-order" && view.status === "playing";
  return allPlay ? stage : undefined;
}
