/** The keyboard at a table. A letter does to the thing in focus, or under the mouse, what its menu says. */
import { useEffect, useRef } from "preact/hooks";
import { fullMenu } from "../menus/desk";
import { type Entry, keyed, type Subject } from "../menus/entry";
import type { Point } from "../state/camera";
import { nudged } from "../state/nudge";
import { NOTHING } from "../state/picking";
import { EMPTY_HANDED } from "./desk";
import { cycle, enter, followPiece, isAtTable, step } from "./focus";
import { screenBox, spotAt, subjectOf } from "./places";
import type { Play } from "./play";
import { pointOf } from "./pointer";
import { takeShortcut, useButtons } from "./shortcuts";

const WAYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const JUMPS: Record<string, (play: Play) => void> = {
  "?": ({ openSheet }) => openSheet({ kind: "keys" }),
  T: () => enter(".world"),
  H: () => enter(".hands"),
  N: () => cycle(1),
  "Shift+N": () => cycle(-1),
  Escape({ desk, picker }) {
    desk.hold(EMPTY_HANDED);
    picker.take({ picking: NOTHING });
  },
};

const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("input, textarea, select");

/** The key as the menus write it, or undefined when it is meant for a field or the browser. */
export function keyName(event: KeyboardEvent): string | undefined {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (altKey || isField(target)) return undefined;
  if (ctrlKey || metaKey) return key === "z" ? "Ctrl+Z" : undefined;
  return /^[a-z]$/i.test(key) ? `${shiftKey ? "Shift+" : ""}${key.toUpperCase()}` : key;
}

/** The thing under the mouse or in focus, and its place; off the felt, the middle of the felt. */
function aimOf(mouse: Point | undefined): { element: Element | null; at: Point } {
  const element = mouse ? document.elementFromPoint(mouse.x, mouse.y) : document.activeElement;
  const felt =
    element?.closest(".viewport") ?? document.querySelector(".viewport") ?? document.body;
  const isOnFelt = element && felt.contains(element);
  return { element, at: isOnFelt ? (mouse ?? screenBox(element)) : screenBox(felt) };
}

function entryFor({ table, desk }: Play, key: string, mouse: Point | undefined): Entry | undefined {
  const { element, at } = aimOf(mouse);
  const spot = spotAt(table, at);
  const group = desk.selection.length > 0 ? { pieces: desk.selection } : undefined;
  const under = subjectOf(element);
  const subjects: (Subject | undefined)[] = [group, under, { spot }];
  return subjects
    .map((subject) => subject && fullMenu(table, subject, desk.selection, spot))
    .map((menu) => menu && keyed([...menu.entries, ...menu.extras], key))
    .find((entry) => entry);
}

async function arrow({ table, desk, act }: Play, way: Point, shift: boolean): Promise<void> {
  const subject = subjectOf(document.activeElement);
  if (!shift) step(way);
  const isThing = subject && ("piece" in subject || "zone" in subject);
  const action = shift && isThing && nudged(table, subject, desk.selection, way);
  if (action && (await act(action)) && "piece" in subject)
    setTimeout(followPiece, 0, subject.piece);
}

export function useKeys(play: Play): void {
  const latest = useRef(play);
  latest.current = play;
  const buttons = useRef<Entry[]>([]);
  buttons.current = useButtons(play);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    /** Where the mouse is, unless the keyboard has moved the focus since. */
    let mouse: Point | undefined;
    const press = (event: KeyboardEvent) => {
      if (event.defaultPrevented || isField(event.target)) return;
      if (document.querySelector("dialog[open]")) return;
      const aims = {
        under: subjectOf(aimOf(mouse).element),
        byMouse: mouse !== undefined,
        buttons: buttons.current,
      };
      if (!takeShortcut(latest.current, event, aims, () => obey(event))) obey(event);
    };
    const obey = (event: KeyboardEvent) => {
      const key = keyName(event);
      if (!key) return;
      const [way, jump] = [WAYS[key], JUMPS[key]];
      if (way || jump || key === "Tab") mouse = undefined;
      if (way && (isAtTable() || event.target === document.body)) {
        arrow(latest.current, way, event.shiftKey);
      } else if (jump) {
        jump(latest.current);
      } else {
        const entry = /^(\w+\+)?[A-Z]$|^Delete$/.test(key) && entryFor(latest.current, key, mouse);
        if (!entry) return;
        if (!event.repeat) latest.current.perform(entry);
      }
      event.preventDefault();
    };
    const track = (event: PointerEvent) => {
      if (event.pointerType === "mouse") mouse = pointOf(event);
    };
    addEventListener("keydown", press, { signal });
    addEventListener("pointermove", track, { signal });
    return () => listening.abort();
  }, []);
}
