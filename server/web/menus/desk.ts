/** The menus of the felt and of sketches, and what every menu offers beside the game's actions. */

import type { Handle } from "../protocol";
import type { Point } from "../state/camera";
import { type Load, liftable } from "../state/drop";
import { heapOf } from "../state/maps";
import { seatName } from "../state/names";
import { spritesOf } from "../state/scene";
import { selectable, toggled } from "../state/selection";
import {
  canAct,
  isForeign,
  isPile,
  isStack,
  pieceOf,
  piecesIn,
  type Table,
  zoneOf,
} from "../state/table";
import { type Tool, toolsOf } from "../state/tools";
import { t } from "../text";
import type { IconName } from "../ui/Icon";
import { menuFor, nextSteps, tableCommands } from ".";
import { undoEntry } from "./company";
import { type Entry, type Menu, offered, type Subject, submenu } from "./entry";
import { groupMenu } from "./group";
import { windowsMenu } from "./toolbars";

const TOOL_KEYS: Partial<Record<Tool, string>> = { ruler: "U", pen: "B", eraser: "Shift+B" };

export type Extra = Entry & { icon: IconName };

export function eraseAllEntry(table: Table): Entry | false {
  const action = { action: "erase", all: true } as const;
  const isSketched = toolsOf(table).length > 0 && Object.keys(table.view.sketches ?? {}).length > 0;
  return isSketched && { label: t.desk.eraseAll, action, confirm: t.desk.eraseAllAsk };
}

function feltMenu(table: Table, at: Point): Menu {
  const tools = toolsOf(table).map((tool) => ({
    label: t.desk.tools[tool],
    hold: { tool },
    key: TOOL_KEYS[tool],
  }));
  const everything = spritesOf(table).map(({ piece }) => piece.handle);
  const entries = offered(
    ...tableCommands(table),
    ...nextSteps(table).map((entry) =>
      "action" in entry && entry.action.action === "end-turn" ? { ...entry, key: "E" } : entry,
    ),
    table.mode !== "history" && undoEntry(table),
    tools.length > 0 && { label: t.desk.pingHere, ping: at, key: "G" },
    tools.length > 0 && { label: t.desk.noteHere, sheet: { kind: "note", at }, key: "W" },
    canAct(table) &&
      everything.length > 0 && {
        label: t.desk.selectAll,
        hold: { selection: everything },
        key: "A",
      },
    submenu(t.desk.toolbox, tools),
    eraseAllEntry(table),
    { label: t.keys.title, sheet: { kind: "keys" }, key: "?" },
  );
  return { title: t.table.surface, entries };
}

function sketchMenu(table: Table, sketch: number): Menu | undefined {
  const drawn = table.view.sketches?.[sketch];
  if (!drawn) return undefined;
  const author = seatName(table, drawn.seat);
  const entries = offered(
    "text" in drawn && { label: t.desk.editNote, sheet: { kind: "note", at: drawn, sketch } },
    { label: t.desk.erase, action: { action: "erase", sketch }, key: "Delete" },
  );
  const title = "text" in drawn ? t.desk.noteBy(author) : t.desk.lineBy(author);
  return { title, entries: toolsOf(table).length > 0 ? entries : [] };
}

function loadOf(table: Table, subject: Subject): Load | undefined {
  if ("piece" in subject) return subject;
  if ("pieces" in subject) return subject.pieces.map((piece) => ({ piece })).at(-1);
  const zone = "zone" in subject ? zoneOf(table, subject.zone) : undefined;
  if (!zone || !isPile(zone)) return undefined;
  return isStack(zone.id) ? { stack: zone.id } : { from: zone.id };
}

function extrasOf(table: Table, subject: Subject, selection: Handle[], at?: Point): Extra[] {
  const load = loadOf(table, subject);
  const extras: Extra[] = [];
  if (load && table.mode !== "hand" && liftable(table, load)) {
    extras.push({ label: t.desk.carry, icon: "move", hold: { carried: load }, key: "M" });
  }
  const within = "zone" in subject ? piecesIn(table, subject.zone).map(({ handle }) => handle) : [];
  const pieces = selectable(table, "piece" in subject ? [subject.piece] : within);
  if (pieces.length > 0 && table.mode !== "hand") {
    const hold = { selection: pieces.reduce(toggled, selection) };
    extras.push({ label: t.desk.select, icon: "select", hold, key: "V" });
  }
  const piece = "piece" in subject ? pieceOf(table, subject.piece) : undefined;
  const heap = piece && canAct(table) && !isForeign(table, piece) && heapOf(table, piece);
  if (heap) extras.push({ label: t.maps.selectHeap, icon: "copy", hold: { selection: heap } });
  if (at && toolsOf(table).length > 0 && ("piece" in subject || "zone" in subject)) {
    extras.push({ label: t.desk.ping, icon: "ping", ping: at, key: "G" });
  }
  return extras;
}

function plainMenu(table: Table, subject: Subject): Menu | undefined {
  if ("spot" in subject) return feltMenu(table, subject.spot);
  if ("buttons" in subject) return { title: t.maps.buttons, entries: [] };
  if ("menu" in subject) return { title: subject.menu.title ?? "", entries: [] };
  if ("windows" in subject) return windowsMenu(table);
  if ("sketch" in subject) return sketchMenu(table, subject.sketch);
  if ("pieces" in subject) return groupMenu(table, subject.pieces);
  return menuFor(table, subject);
}

/** `at` is where on the table the subject is, if it is there. */
export function fullMenu(table: Table, subject: Subject, selection: Handle[], at?: Point) {
  const menu = plainMenu(table, subject);
  return menu && { ...menu, extras: extrasOf(table, subject, selection, at) };
}
