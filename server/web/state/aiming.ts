/** What a module's key may want to know of the player: where they clicked, and what is selected. */
import type { Action, Handle } from "../protocol";
import type { Point } from "./camera";

/** Adds the fields to the action, or to each of its parts. */
export function withFields(action: Action, fields: object): Action {
  if (action.action !== "batch") return { ...action, ...fields };
  return { ...action, actions: action.actions.map((part) => withFields(part, fields)) } as Action;
}

const usesKeys = (action: Action): boolean =>
  action.action === "use" || (action.action === "batch" && action.actions.every(usesKeys));

export const aimedAt = (action: Action, at: Point | undefined) =>
  at && usesKeys(action) ? withFields(action, at) : action;

/** The pieces of a batch count as selected anyway. */
export const withSelection = (action: Action, selected: Handle[]): Action =>
  action.action === "use" && selected.length > 0 ? { ...action, selected } : action;
