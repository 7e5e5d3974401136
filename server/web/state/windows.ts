/** The windows beside the main map, and what a player has hidden or turned on in each map. */
import type { Button, Piece, Shade } from "../protocol";
import type { Point } from "./camera";
import { componentOf, isCovered, mapsOf } from "./maps";
import type { Sprite } from "./scene";
import { piecesIn, type Table } from "./table";

export interface Pane {
  kind: "map" | "chart" | "inventory";
  /** Of the map or the inventory; or the folder of charts. */
  id: string;
  /** The title of the chart that is open. */
  page?: string;
  /** The point in its middle, once the player has panned or zoomed. */
  centre?: Point & { scale: number };
}

export const MOST_PANES = 3;

export const isSamePane = (a: Pane, b: Pane) => a.kind === b.kind && a.id === b.id;

/** Opens it, in place of the oldest if need be. */
export function withPane(panes: Pane[], pane: Pane): Pane[] {
  return panes.some((other) => isSamePane(other, pane))
    ? panes.map((other) => (isSamePane(other, pane) ? { ...other, ...pane } : other))
    : [...panes, pane].slice(-MOST_PANES);
}

export const withoutPane = (panes: Pane[], pane: Pane) =>
  panes.filter((other) => !isSamePane(other, pane));

export const isFiledUnder = (title: string, folder: string) =>
  folder === "" || title === folder || title.startsWith(`${folder}/`);

export const chartsIn = ({ layout }: Table, folder: string) =>
  layout.charts?.filter(({ title }) => isFiledUnder(title, folder)) ?? [];

/** Whether it is there, and this viewer may see it. */
export function mayOpen(table: Table, { kind, id }: Pane): boolean {
  if (kind === "chart") return chartsIn(table, id).length > 0;
  if (kind === "map") return mapsOf(table).some((map) => map.id === id && !isCovered(table, map));
  const inventory = table.layout.inventories?.find((each) => each.id === id);
  return inventory !== undefined && (inventory.seats?.includes(table.me ?? "") ?? true);
}

export interface Filter {
  hidesAll?: boolean;
  hidden?: number[];
  /** How many of the uppermost levels have gone to the bottom. */
  turned?: number;
  /** The shades that are not as they start. */
  switched?: string[];
}

export type Filters = Record<string, Filter>;

const toggled = <T>(list: T[], items: T[]) => [
  ...list.filter((item) => !items.includes(item)),
  ...items.filter((item) => !list.includes(item)),
];

/** After a button for layers or a shade. */
export function filtered(filter: Filter, { kind, target = "", levels }: Button): Filter {
  const { hidesAll, hidden = [], turned = 0, switched = [] } = filter;
  if (kind === "shade") return { ...filter, switched: toggled(switched, [target]) };
  if (target === "reset") return { switched };
  if (target === "raise" || target === "lower")
    return { ...filter, turned: turned + (target === "raise" ? 1 : -1) };
  if (!levels) return { ...filter, hidesAll: target === "toggle" ? !hidesAll : target === "hide" };
  const others = hidden.filter((level) => !levels.includes(level));
  if (target === "toggle") return { ...filter, hidden: toggled(hidden, levels) };
  return { ...filter, hidden: target === "hide" ? [...others, ...levels] : others };
}

export const isShown = (shade: Shade, filters: Filters) =>
  (filters[shade.map]?.switched?.includes(shade.id) ?? false) === (shade.off ?? false);

export function isFilteredOut(table: Table, piece: Piece, filters: Filters): boolean {
  const { hidesAll = false, hidden = [] } = filters[piece.zone] ?? {};
  return hidesAll || hidden.includes(componentOf(table, piece)?.level ?? 0);
}

/** The sprites that the filters leave, in the order that they give. */
export function sifted(table: Table, sprites: Sprite[], filters: Filters): Sprite[] {
  const levelOf = (piece: Sprite["piece"]) => componentOf(table, piece)?.level ?? 0;
  return Object.entries(filters).reduce((all, [map, { hidesAll, hidden = [], turned = 0 }]) => {
    if (!hidesAll && hidden.length === 0 && turned === 0) return all;
    const levels = [...new Set(piecesIn(table, map).map(levelOf))].sort((a, b) => a - b);
    const height = ({ piece }: Sprite) =>
      (((levels.indexOf(levelOf(piece)) + turned) % levels.length) + levels.length) % levels.length;
    const own = all
      .filter(({ piece }) => piece.zone === map && !isFilteredOut(table, piece, filters))
      .sort((a, b) => height(a) - height(b));
    return [...own, ...all.filter(({ piece }) => piece.zone !== map)];
  }, sprites);
}
