/** What a player who is looking elsewhere should be called back for. */
import { isAsked } from "./company";
import { promptOf } from "./status";
import { type Table, turnRules } from "./table";

/** A word for what the table wants of this viewer, which is new whenever that is. */
export function alertOf(table: Table): string | undefined {
  const { layout, view, me } = table;
  if (!me || view.status === "over") return undefined;
  if (isAsked(table)) return "answer";
  const moment = [view.status, view.turn, view.phase, view.choice?.id].filter(
    (part) => part != null,
  );
  const stage = layout.rules?.timing === "real-time" ? view.status : moment.join(" ");
  if (promptOf(table).urgent) return `${stage} urgent`;
  const allPlay =
    !layout.rules &&
    turnRules(table).ends !== "in-order" &&
    view.status === "playing" &&
    !view.choice;
  return allPlay ? stage : undefined;
}
