/** A module's toolbars. */
import type { Button, Offer } from "../protocol";
import { canAct, isPlaying, numbersTurns, type Table } from "./table";
import { isFiledUnder, mayOpen } from "./windows";

/** Those of a map or a hand, or without a zone of the game. */
export const buttonsOf = ({ layout }: Table, zone?: string) =>
  layout.toolbars?.flatMap((toolbar) => (toolbar.zone === zone ? toolbar.buttons : [])) ?? [];

export const flattened = (buttons: Button[]): Button[] =>
  buttons.flatMap((button) => (button.buttons ? flattened(button.buttons) : button));

const allButtons = ({ layout }: Table) =>
  flattened(layout.toolbars?.flatMap(({ buttons }) => buttons) ?? []);

/** The game's offers that no toolbar has. */
export function unlisted<Listed extends Offer>(table: Table, offers: Listed[]): Listed[] {
  const keys = new Set(allButtons(table).map(({ kind, target }) => kind === "key" && target));
  return offers.filter(({ key }) => !keys.has(key));
}

/** Whether the game's own toolbar leads to all the charts, or palettes, with these titles. */
export function leadsToAll(table: Table, kind: Button["kind"], all: { title: string }[]): boolean {
  const buttons = flattened(buttonsOf(table)).filter((button) => button.kind === kind);
  return all.every(({ title }) => buttons.some(({ target = "" }) => isFiledUnder(title, target)));
}

export const offerOf = ({ kind, target }: Button, offers: Offer[]) =>
  kind === "key" ? offers.find(({ key }) => key === target) : undefined;

/** The button that stands beside the prompt, in a game that has no "End turn" of its own. */
export function turnButton(table: Table): Button | undefined {
  if (numbersTurns(table)) return undefined;
  const ofMaps = table.layout.toolbars?.flatMap(({ zone, buttons }) => (zone ? buttons : [])) ?? [];
  return [...buttonsOf(table), ...ofMaps].find(({ ends_turn }) => ends_turn);
}

/** Whether it is of any use to this viewer. */
export function isOffered(table: Table, button: Button, offers: Offer[]): boolean {
  const { kind, target: id = "", buttons = [] } = button;
  if (kind === "key") return offerOf(button, offers) !== undefined;
  if (kind === "menu") return buttons.some((entry) => isOffered(table, entry, offers));
  if (kind === "map" || kind === "chart" || kind === "inventory")
    return mayOpen(table, { kind, id });
  if (kind === "picture") return mayOpen(table, { kind: "map", id });
  return kind === "palette" ? canAct(table) : kind !== "thread" || isPlaying(table);
}
