import type { Action, Zone } from "../protocol";
import { fitsHand, topLook } from "../state/looks";
import { isCovered } from "../state/maps";
import { ownedTitle, screenTitle } from "../state/names";
import { freeSpot } from "../state/scene";
import { fannedOut } from "../state/selection";
import {
  allows,
  canAct,
  countIn,
  handOf,
  isForeign,
  isLastDeck,
  isPile,
  isStack,
  piecesIn,
  SURFACE,
  type Table,
} from "../state/table";
import { t } from "../text";
import { type Entry, howMany, type Menu, offered, submenu, zoneCommands } from "./entry";

export function gatherEntry(table: Table, from: string, label: string): Entry | false {
  const targets = table.layout.zones.filter(
    (zone) =>
      zone.id !== from &&
      allows(table, zone, "put") &&
      !isCovered(table, zone) &&
      (isPile(zone) || zone.id === handOf(table.me ?? "")),
  );
  return submenu(
    label,
    targets.map((zone) => ({
      label: zone.kind === "hand" ? t.table.yourHand : ownedTitle(table, zone),
      action: { action: "gather", from, to: zone.id },
    })),
  );
}

function faceDownEntries(table: Table, zone: Zone, count: number): Entry[] {
  const { id, bag, discard } = zone;
  const draw = { action: "draw", deck: id } as const;
  const take = allows(table, zone, "take");
  const turnUp: Action = { action: "move", from: id, face: "up", ...freeSpot(table, SURFACE) };
  const look = (n: number): Action => ({ action: "look", zone: id, count: n });
  const rarer = offered(
    take && !bag && { label: t.menu.drawBottom, action: { ...draw, end: "bottom" } },
    take && !!discard && { label: t.menu.burn, action: { ...draw, to: discard }, key: "X" },
    allows(table, zone, "cut") &&
      !bag && { label: t.menu.cut, action: { action: "cut", zone: id } },
    allows(table, zone, "search") && {
      label: t.menu.search,
      action: { action: "search", zone: id },
    },
  );
  return offered(
    take && { label: bag ? t.menu.drawBlind : t.menu.draw, action: draw, key: "D" },
    take && howMany(t.menu.drawSome, 2, count, (n) => ({ ...draw, count: n })),
    take && howMany(t.menu.deal, 1, count, (n) => ({ action: "deal", deck: id, count: n })),
    take && { label: bag ? t.menu.turnUpBlind : t.menu.turnUp, action: turnUp, key: "P" },
    allows(table, zone, "look") && !bag && howMany(t.menu.look, 1, count, look),
    shuffleEntry(table, zone),
    submenu(t.menu.more, rarer),
  );
}

function shuffleEntry(table: Table, zone: Zone): Entry | false {
  const confirm = zone.watch ? t.menu.shuffleWatched : undefined;
  const action = { action: "shuffle", zone: zone.id } as const;
  return (
    allows(table, zone, "shuffle") &&
    !zone.bag && { label: t.menu.shuffle, action, confirm, key: "S" }
  );
}

function fanEntry(table: Table, stack: Zone): Entry | undefined {
  const action = fannedOut(table, stack);
  return action && { label: t.desk.fanOut, action, key: "O" };
}

function contentEntries(table: Table, zone: Zone): Entry[] {
  const { id } = zone;
  const count = countIn(table, id);
  if (count === 0) return [];
  const take = allows(table, zone, "take");
  const owned = piecesIn(table, id).map((piece) => isForeign(table, piece));
  const top = piecesIn(table, id).at(-1);
  const isKeptOut = top?.owner !== undefined && !fitsHand(table, top);
  const faceUpPile = isPile(zone) && zone.face === "up";
  return offered(
    ...(isPile(zone) && !faceUpPile ? faceDownEntries(table, zone, count) : []),
    faceUpPile &&
      take &&
      !owned.at(-1) &&
      !isKeptOut && { label: t.menu.takeTop, action: { action: "draw", deck: id }, key: "D" },
    faceUpPile && shuffleEntry(table, zone),
    isStack(id) && { label: t.menu.flipStack, action: { action: "flip", zone: id }, key: "F" },
    isStack(id) && fanEntry(table, zone),
    take && zone.kind !== "deck" && !owned.includes(true) && gatherEntry(table, id, t.menu.gather),
  );
}

export function zoneMenu(table: Table, zone: Zone): Menu {
  const { id } = zone;
  if (isCovered(table, zone)) return { title: screenTitle(table, zone), entries: [] };
  const title = t.menu.zoneTitle(ownedTitle(table, zone), countIn(table, id));
  const open = isPile(zone) && zone.face === "up" && countIn(table, id) > 0;
  const look = open ? topLook(table, zone) : undefined;
  const leaf: Entry | false = open && {
    label: t.menu.leaf,
    sheet: { kind: "leaf", zone: id },
    key: "L",
  };
  if (!canAct(table)) return { title, look, entries: offered(leaf) };
  const reshuffle: Entry = {
    label: t.menu.reshuffle,
    action: { action: "reshuffle", deck: id },
    confirm: t.menu.reshuffleAsk,
  };
  const entries = offered(
    ...zoneCommands(table, id),
    leaf,
    ...contentEntries(table, zone),
    zone.loads &&
      allows(table, zone, "put") && { label: t.spread.loadList, sheet: { kind: "load", zone: id } },
    zone.kind === "deck" &&
      allows(table, zone, "reshuffle") &&
      !isLastDeck(table, zone) &&
      reshuffle,
  );
  return { title, look, entries };
}
