/** The tools of the table, and what a player holds. */
import type { Handle } from "../protocol";
import type { Asking } from "./asking";
import type { Load } from "./drop";
import { canAct, type Table } from "./table";

export const TOOLS = ["select", "ping", "ruler", "pen", "note", "eraser"] as const;

export type Tool = (typeof TOOLS)[number];

/** What this player has in hand, apart from the game. */
export interface Held {
  tool?: Tool;
  /** The id of the module's thread that the ruler stands for. It goes with the tool. */
  thread?: string;
  selection: Handle[];
  /** Picked up from a menu or by a key, to be put down by the next click. */
  carried?: Load;
  /** The name of the heap that lies spread out. */
  spread?: string;
  asking?: Asking;
}

export function toolsOf(table: Table): Tool[] {
  return table.me && table.mode !== "history"
    ? TOOLS.filter((tool) => tool !== "select" || canAct(table))
    : [];
}
