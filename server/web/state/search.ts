/** Which games the lobby lists, and in what order. */
import type { Game, Summary } from "../protocol";
import { tableTitle } from "./names";
import { playerCounts } from "./options";
import type { Boxed } from "./shelves";

export const KINDS = ["map", "cards", "abstract", "companion", "free"] as const;

export interface Wish {
  words: string;
  kind?: Game["kind"];
  players?: number;
  company?: "alone" | "together";
}

/** What its box is headed. Free play and a module's plain game are known by their module. */
export function headingOf({ module, game }: Boxed): string {
  if (module.games.length === 1 && !game.timing) return module.title;
  return game.timing && game.id !== "rules" ? game.title : tableTitle({ module, game });
}

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function suits({ module, game }: Boxed, { words, kind, players, company }: Wish): boolean {
  const counts = playerCounts(game);
  const about = [
    module.title,
    module.system.title,
    game.title,
    game.description ?? module.description,
  ];
  const text = folded(about.join(" "));
  const isSought = folded(words)
    .split(/\s+/)
    .every((word) => text.includes(word));
  // A box of pieces is no game, so it shows only to those who ask for it.
  const isOfKind = kind ? game.kind === kind : game.kind !== "free" || words.trim() !== "";
  return (
    isSought &&
    isOfKind &&
    (!players || counts.includes(players) || (players === 1 && game.has_bot === true)) &&
    (company !== "alone" || counts.includes(1) || game.has_bot === true) &&
    (company !== "together" || counts.some((count) => count > 1))
  );
}

export function gamesFor(modules: Summary[], wish: Wish): Boxed[] {
  const rank = ({ game }: Boxed) => KINDS.indexOf(game.kind ?? "map");
  return modules
    .flatMap((module) => module.games.map((game) => ({ module, game })))
    .filter((box) => suits(box, wish))
    .sort((a, b) => rank(a) - rank(b) || headingOf(a).localeCompare(headingOf(b)));
}
