import type { Action, Depth, Facing, Zone } from "../protocol";
import { isRotor } from "../state/grid";
import { canHide, fitsHand, knownLook, readingLook } from "../state/looks";
import { componentOf, hasMaps, isCovered } from "../state/maps";
import { ownedTitle, ownerNote, seatName } from "../state/names";
import { shifted } from "../state/nudge";
import { freeSpot } from "../state/scene";
import { batchOf } from "../state/selection";
import {
  allows,
  canAct,
  handOf,
  holds,
  isForeign,
  isPile,
  type Placed,
  piecesIn,
  SURFACE,
  type Table,
  takenSeats,
  zoneOf,
} from "../state/table";
import { t } from "../text";
import { cardChoiceEntry } from "./asking";
import {
  commandEntries,
  type Entry,
  howMany,
  type Menu,
  offered,
  submenu,
  zoneCommands,
} from "./entry";

export const TURN_KEYS: Record<number, string> = { 90: "R", [-90]: "Shift+R" };

/** Puts a hand in the order of the catalogue, which is the order of the module's card lists. */
export function sorting(table: Table, zone: string): Action {
  const order = Object.keys(table.catalogue.pieces);
  const pieces = [...piecesIn(table, zone)]
    .sort((a, b) => order.indexOf(a.id ?? "") - order.indexOf(b.id ?? ""))
    .map(({ handle }) => handle);
  return { action: "arrange", zone, pieces };
}

export function isTurnable(table: Table, piece: Placed): boolean {
  return canHide(table, piece) || (table.catalogue.pieces[piece.id ?? ""]?.sides?.length ?? 0) > 1;
}

function orderEntries(table: Table, card: Placed): Entry[] {
  const [left, right] = [shifted(table, card, -1), shifted(table, card, 1)];
  return offered(
    (left ?? right) && { label: t.desk.sortHand, action: sorting(table, card.zone), key: "S" },
    left && { label: t.desk.shiftLeft, action: left, key: "Shift+←" },
    right && { label: t.desk.shiftRight, action: right, key: "Shift+→" },
  );
}

function diceEntries(table: Table, die: Placed): Entry[] {
  const others = piecesIn(table, die.zone).filter(
    (piece) =>
      piece.handle !== die.handle &&
      knownLook(table, piece).kind === "die" &&
      !isForeign(table, piece),
  );
  const dice = [die, ...others].map(({ handle }) => handle);
  const roll = (count: number): Action => ({ action: "roll", pieces: dice.slice(0, count) });
  return offered(
    { label: t.menu.roll, action: roll(1), key: "R" },
    dice.length > 1 && {
      label: t.menu.rollAll(dice.length),
      action: roll(dice.length),
      key: "Shift+R",
    },
    howMany(t.menu.rollSome, 2, dice.length - 1, roll),
  );
}

export function toSeats(table: Table, cards: Placed[], action: "show" | "pass"): Entry | false {
  const words = t.menu[action];
  const others = takenSeats(table).filter(({ id }) => id !== table.me);
  const entries = others.flatMap(({ id: seat }) => {
    const label = others.length === 1 ? words.to(seatName(table, seat)) : seatName(table, seat);
    const all = batchOf(cards.map(({ handle }) => ({ action, piece: handle, seat })));
    return all ? { label, action: all } : [];
  });
  return entries.length === 1 ? (entries[0] ?? false) : submenu(words.whom, entries);
}

function toZone(table: Table, piece: Placed, zone: Zone): Entry {
  const label = ownedTitle(table, zone);
  const move = { action: "move", piece: piece.handle, to: zone.id } as const;
  if (zone.kind === "area") return { label, action: { ...move, ...freeSpot(table, zone.id) } };
  if (!isPile(zone) || zone.face === "up" || zone.bag) return { label, action: move };
  const depths: Depth[] = ["top", "bottom", "random"];
  return {
    label,
    entries: depths.map((at) => ({ label: t.menu.at[at], action: { ...move, at } })),
  };
}

function moveEntry(table: Table, piece: Placed): Entry | false {
  const hides = canHide(table, piece);
  const zones = table.layout.zones.filter(
    (zone) =>
      zone.id !== piece.zone &&
      zone.kind !== "grid" &&
      !isCovered(table, zone) &&
      allows(table, zone, "put") &&
      (hides || zone.face === "up") &&
      (zone.kind !== "hand" ||
        (fitsHand(table, piece) && holds(table, zone) && zone.id !== handOf(table.me ?? ""))),
  );
  return submenu(
    t.menu.moveTo,
    zones.map((zone) => toZone(table, piece, zone)),
  );
}

export function hasDiscards(table: Table, piece: Placed): boolean {
  const back = piece.back ?? table.catalogue.pieces[piece.id ?? ""]?.back ?? "";
  return table.layout.zones.some(
    ({ discard, backs }) => discard && discard !== piece.zone && backs?.includes(back),
  );
}

function toSurface(table: Table, piece: Placed, face: Facing): Entry {
  if (face === "up" && hasMaps(table) && table.mode !== "hand") {
    return { label: t.menu.lay.up, hold: { carried: { piece: piece.handle } }, key: "P" };
  }
  const action = {
    action: "move",
    piece: piece.handle,
    face,
    ...freeSpot(table, SURFACE),
  } as const;
  return { label: t.menu.lay[face], action, key: face === "up" ? "P" : "Shift+P" };
}

function handEntries(table: Table, card: Placed): Entry[] {
  const piece = card.handle;
  const choice: Entry = card.chosen
    ? { label: t.menu.unchoose, action: { action: "choose", cancel: true } }
    : { label: t.menu.choose, action: { action: "choose", piece } };
  return offered(
    cardChoiceEntry(table, card),
    toSurface(table, card, "up"),
    hasDiscards(table, card) && {
      label: t.menu.discard,
      action: { action: "discard", piece },
      key: "X",
    },
    moveEntry(table, card),
    submenu(
      t.menu.more,
      offered(
        toSurface(table, card, "down"),
        { label: t.menu.reveal, action: { action: "reveal", piece } },
        toSeats(table, [card], "show"),
        toSeats(table, [card], "pass"),
        !table.layout.choices && choice,
        removeEntry(table, card),
      ),
    ),
    submenu(t.desk.order, orderEntries(table, card)),
  );
}

function removeEntry({ layout }: Table, { zone, handle: piece }: Placed): Entry | false {
  const confirm = layout.removed ? undefined : t.menu.removeForGood;
  return (
    zone !== layout.removed && {
      label: t.menu.remove,
      action: { action: "remove", piece },
      confirm,
      key: "Delete",
    }
  );
}

function takingEntries(table: Table, placed: Placed): Entry[] {
  const piece = placed.handle;
  const to = handOf(table.me ?? "");
  return offered(
    fitsHand(table, placed) && {
      label: t.menu.toHand,
      action: { action: "move", piece, to },
      key: "D",
    },
    hasDiscards(table, placed) && {
      label: t.menu.discard,
      action: { action: "discard", piece },
      key: "X",
    },
    moveEntry(table, placed),
    removeEntry(table, placed),
  );
}

function rotorEntries({ zone, cell = "" }: Placed): Entry[] {
  return [1, -1, 2].map((clicks) => ({
    label: t.menu.rotateBy(clicks * 90),
    action: { action: "spin", zone, cell, clicks },
    key: TURN_KEYS[clicks * 90],
  }));
}

function lyingEntries(table: Table, placed: Placed, zone: Zone): Entry[] {
  const { handle: piece, id, angle = 0 } = placed;
  const { kind } = knownLook(table, placed);
  if (kind === "die") return diceEntries(table, placed);
  if (isRotor(table, placed)) return rotorEntries(placed);
  const { side_titles: titles, nests } = table.catalogue.pieces[id ?? ""] ?? {};
  const otherSide = titles?.[placed.side ? 0 : 1];
  const turns = (nests ? [15, -15, 45, -45, 90, -90, 180] : [90, -90, 180]).map((by) => ({
    label: t.menu.rotateBy(by),
    action: { action: "rotate", piece, angle: (angle + by + 360) % 360 } as const,
    key: TURN_KEYS[by],
  }));
  if (placed.masked) return offered(submenu(t.menu.rotate, turns));
  return offered(
    isTurnable(table, placed) && {
      label: otherSide ? t.menu.flipTo(otherSide) : t.menu.flip,
      action: { action: "flip", piece },
      key: "F",
    },
    !id &&
      allows(table, zone, "look") && {
        label: t.menu.peek,
        action: { action: "look", piece },
        key: "L",
      },
    ...(allows(table, zone, "take") ? takingEntries(table, placed) : []),
    zone.kind !== "row" && submenu(t.menu.rotate, turns),
  );
}

function ordinaryEntries(table: Table, piece: Placed, zone: Zone): Entry[] {
  if (isForeign(table, piece)) return [];
  if (zone.kind === "hand") return handEntries(table, piece);
  if (zone.kind === "area" && componentOf(table, piece)?.fixed) return [];
  if (!isPile(zone)) return lyingEntries(table, piece, zone);
  if (!allows(table, zone, "take")) return [];
  const under: Action = { action: "move", piece: piece.handle, to: zone.id, at: "bottom" };
  const lookedAt = zone.face === "down" && !table.view.zones[zone.id]?.searching;
  return offered(
    ...takingEntries(table, piece),
    lookedAt && allows(table, zone, "put") && { label: t.menu.putUnder, action: under },
  );
}

export function pieceMenu(table: Table, piece: Placed): Menu {
  const look = readingLook(table, piece);
  const title =
    piece.place && piece.place !== look.title ? `${look.title} · ${piece.place}` : look.title;
  const zone = zoneOf(table, piece.zone);
  const note = ownerNote(table, piece);
  if (!zone || !canAct(table)) {
    const entries = zone?.kind === "hand" ? orderEntries(table, piece) : [];
    return { title, look, note, entries };
  }
  const commands = commandEntries(
    table,
    ({ on, zones, pieces, anyone }) =>
      on === "piece" &&
      (anyone || !isForeign(table, piece)) &&
      (zones?.includes(zone.id) ?? true) &&
      (pieces?.includes(piece.id ?? "") ?? true),
    { piece: piece.handle },
  );
  // A module's command replaces the general entry of the same name.
  const ordinary = ordinaryEntries(table, piece, zone).filter(
    ({ label }) => !commands.some((command) => command.label === label),
  );
  // A full row has no bare spot to tap, so its pieces offer its commands too.
  const ofRow = zone.kind === "row" ? zoneCommands(table, zone.id) : [];
  return { title, look, note, entries: [...commands, ...ofRow, ...ordinary] };
}
