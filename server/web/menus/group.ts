/** What can be done to several pieces at once, as one action. */
import type { Action, Handle } from "../protocol";
import { canHide, fitsHand, knownLook } from "../state/looks";
import { isCovered } from "../state/maps";
import { ownedTitle } from "../state/names";
import { freeSpot } from "../state/scene";
import { batchOf, groupDrop } from "../state/selection";
import {
  allows,
  handOf,
  isPile,
  type Placed,
  pieceOf,
  SURFACE,
  type Table,
  zoneOf,
} from "../state/table";
import { t } from "../text";
import { type Entry, type Menu, offered, submenu } from "./entry";
import { hasDiscards, isTurnable, TURN_KEYS, toSeats } from "./piece";

function forEach(label: string, pieces: Placed[], action: (piece: Placed) => Action, key?: string) {
  const batch = batchOf(pieces.map(action));
  return batch && { label, action: batch, key };
}

function moveEntries(table: Table, pieces: Placed[]): Entry[] {
  const hides = pieces.every((piece) => canHide(table, piece));
  return table.layout.zones
    .filter((zone) => (isPile(zone) || zone.kind === "row") && allows(table, zone, "put"))
    .filter((zone) => !isCovered(table, zone))
    .filter((zone) => hides || zone.face === "up")
    .flatMap((zone) => {
      const strangers = pieces.filter((piece) => piece.zone !== zone.id);
      const move = ({ handle }: Placed): Action => ({ action: "move", piece: handle, to: zone.id });
      return forEach(ownedTitle(table, zone), strangers, move) ?? [];
    });
}

export function groupMenu(table: Table, handles: Handle[]): Menu | undefined {
  const pieces = handles.flatMap((handle) => pieceOf(table, handle) ?? []);
  if (pieces.length === 0) return undefined;
  const kindOf = ({ zone }: Placed) => zoneOf(table, zone)?.kind;
  const lying = pieces.filter((piece) => kindOf(piece) !== "hand");
  const held = pieces.filter((piece) => kindOf(piece) === "hand").map(({ handle }) => handle);
  const dice = lying.filter((piece) => knownLook(table, piece).kind === "die");
  const others = lying.filter((piece) => !dice.includes(piece));
  const to = handOf(table.me ?? "");
  const middle = held[held.length >> 1];
  const lay =
    middle !== undefined &&
    groupDrop(table, held, middle, { zone: SURFACE, ...freeSpot(table, SURFACE) });
  const turns = [90, -90, 180].map((by) =>
    forEach(
      t.menu.rotateBy(by),
      others.filter((piece) => kindOf(piece) !== "row"),
      ({ handle, angle = 0 }) => ({
        action: "rotate",
        piece: handle,
        angle: (angle + by + 360) % 360,
      }),
      TURN_KEYS[by],
    ),
  );
  const removal = forEach(
    t.menu.remove,
    pieces.filter(({ zone }) => zone !== table.layout.removed),
    ({ handle }) => ({ action: "remove", piece: handle }),
    "Delete",
  );
  const entries = offered(
    lay && { label: t.menu.lay.up, action: lay, key: "P" },
    dice.length > 0 && {
      label: t.menu.roll,
      action: { action: "roll", pieces: dice.map(({ handle }) => handle) },
      key: "R",
    },
    forEach(
      t.menu.flip,
      others.filter((piece) => isTurnable(table, piece)),
      ({ handle }) => ({ action: "flip", piece: handle }),
      "F",
    ),
    submenu(t.menu.rotate, offered(...turns)),
    forEach(
      t.menu.toHand,
      lying.filter((piece) => fitsHand(table, piece)),
      ({ handle }) => ({ action: "move", piece: handle, to }),
      "D",
    ),
    forEach(
      t.menu.discard,
      pieces.filter((piece) => hasDiscards(table, piece)),
      ({ handle }) => ({ action: "discard", piece: handle }),
      "X",
    ),
    submenu(t.menu.moveTo, moveEntries(table, pieces)),
    lying.length === 0 && toSeats(table, pieces, "pass"),
    removal && { ...removal, confirm: table.layout.removed ? undefined : t.desk.removeAll },
  );
  return { title: t.desk.selected(pieces.length), entries };
}
