/** The games of a server, by the system that they are played with. */
import type { Game, Summary } from "../protocol";

export interface Boxed {
  module: Summary;
  game: Game;
}

/** The games of one system, from whichever modules use it. */
export interface Shelf {
  id: string;
  title: string;
  open: boolean;
  /** The category, from A for one game to F for more than fifty. */
  flexibility: string;
  /** How many games there are besides free play. */
  count: number;
  boxes: Boxed[];
}

const MOST_GAMES = { A: 1, B: 5, C: 10, D: 20, E: 50 };

function shelfOf(modules: Summary[], id: string): Shelf {
  const users = modules
    .filter(({ system }) => system.id === id)
    .sort((a, b) => Number(b.id === id) - Number(a.id === id));
  const [owner] = users;
  const all = users.flatMap((module) => module.games.map((game) => ({ module, game })));
  const games = all.filter(({ game }) => !game.free_play);
  return {
    id,
    title: owner?.system.title ?? id,
    open: owner?.open ?? false,
    flexibility: Object.entries(MOST_GAMES).find(([, most]) => games.length <= most)?.[0] ?? "F",
    count: games.length,
    boxes: [...games, ...all.filter(({ game }) => game.free_play)],
  };
}

export function shelvesOf(modules: Summary[]): Shelf[] {
  return [...new Set(modules.map(({ system }) => system.id))]
    .map((id) => shelfOf(modules, id))
    .sort((a, b) => b.count - a.count || a.title.localeCompare(b.title));
}
