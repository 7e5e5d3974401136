/** What the other seats' hands are doing, as far as their signals tell. */
import type { Handle, Zone } from "../protocol";
import type { RelayedSignal } from "../types";
import type { Point } from "./camera";
import { contains } from "./grid";
import { boxOf } from "./scene";
import type { Table } from "./table";

/** Whether to keep this player's hand to themselves: it would give a secret move away, or mislead. */
export const isDiscreet = ({ layout, mode }: Table) =>
  layout.rules?.timing === "simultaneous" || mode === "history";

const cloaking = new WeakMap<object, boolean>();

/** Whether this player's pointer, at that point, could lead the others to a hidden piece. */
export function isTelltale(table: Table, point: Point): boolean {
  const { pieces } = table.view;
  if (!cloaking.has(pieces))
    cloaking.set(
      pieces,
      Object.values(pieces).some(({ cloaked }) => cloaked),
    );
  const isPrivate = (zone: Zone) =>
    zone.seats !== undefined && zone.kind !== "hand" && contains(boxOf(table, zone), point);
  return cloaking.get(pieces) === true || table.layout.zones.some(isPrivate);
}

/** A ruler that is the layout's thread with that index. */
export interface Threading {
  thread: number;
  range?: number;
}

export interface Gesture {
  cursor: Point;
  /** The pieces in the air, and how far they are from where they lie. */
  carried?: { pieces: Handle[]; by: Point };
  ruler?: [Point, Point];
  threading?: Threading;
}

export type Gestures = Readonly<Record<string, Gesture>>;

export function heard(gestures: Gestures, signal: RelayedSignal): Gestures {
  const { seat, kind, x = 0, y = 0, x2 = 0, y2 = 0, pieces = [], thread, range } = signal;
  const { [seat]: was, ...others } = gestures;
  const [first, second] = [
    { x, y },
    { x: x2, y: y2 },
  ];
  switch (kind) {
    case "away":
      return others;
    case "rest":
      return was ? { ...others, [seat]: { cursor: was.cursor } } : others;
    case "drag":
      return { ...others, [seat]: { cursor: first, carried: { pieces, by: second } } };
    case "ruler":
      return {
        ...others,
        [seat]: {
          cursor: second,
          ruler: [first, second],
          ...(thread !== undefined && { threading: { thread, range } }),
        },
      };
    case "cursor":
      return { ...others, [seat]: { ...was, cursor: first } };
    default:
      return gestures;
  }
}

/** Ends each drag of which a piece has come down. */
export function settled(gestures: Gestures, hasMoved: (piece: Handle) => boolean): Gestures {
  return Object.fromEntries(
    Object.entries(gestures).map(([seat, gesture]) => [
      seat,
      gesture.carried?.pieces.some(hasMoved) ? { cursor: gesture.cursor } : gesture,
    ]),
  );
}
