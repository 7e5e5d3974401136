import { useEffect, useState } from "preact/hooks";
import { keyName } from "../gestures/keys";
import { screenBox, subjectOf } from "../gestures/places";
import { hasTravelled, pointOf, swallowClick } from "../gestures/pointer";
import { clamp, type Point } from "../state/camera";
import { type Look, readingLook, topLook } from "../state/looks";
import { closedHeapOf, componentOf } from "../state/maps";
import { pieceOf, type Table, zoneOf } from "../state/table";
import { classes } from "../ui/hooks";
import { usePlay } from "./context";
import { Face } from "./Face";

const HOVER_MS = 500;
const PRESS_MS = 380;
const LONGEST_SIDE = 380;
const COUNTER_SIDE = 150;
const STACKED_SIDE = 110;
const STACK_COLUMNS = 5;
const MOST_STACKED = 20;
const GAP = 14;
const THINGS = ".piece, .hand-card, .pile-cards, .cell";

/** The face of the card or counter that an element shows, if the viewer knows it. */
function readable(table: Table, element: Element): Look | undefined {
  const subject = subjectOf(element) ?? {};
  const piece = "piece" in subject ? pieceOf(table, subject.piece as number) : undefined;
  const pile = "zone" in subject ? zoneOf(table, subject.zone as string) : undefined;
  const look = piece?.id ? readingLook(table, piece) : pile?.face === "up" && topLook(table, pile);
  const { traits, fixed } = (piece && componentOf(table, piece)) ?? {};
  const isWorthIt = look && (look.kind === "card" || (traits && !fixed));
  return isWorthIt && piece?.cell === undefined ? look : undefined;
}

/** The pieces of the stack that an element belongs to, top first, unless that is spread out. */
function stacked(table: Table, element: Element, spread: string | undefined): Look[] | undefined {
  const subject = subjectOf(element);
  const heap =
    subject && "piece" in subject ? closedHeapOf(table, subject.piece, spread) : undefined;
  return heap
    ?.slice(-MOST_STACKED)
    .reverse()
    .flatMap((handle) => pieceOf(table, handle) ?? [])
    .map((piece) => readingLook(table, piece));
}

/** Above the card where there is room, and so clear of a finger; otherwise beside or below it. */
function frameFor(look: Look, count: number, element: Element) {
  const card = screenBox(element);
  const columns = Math.min(count, STACK_COLUMNS);
  const rows = Math.ceil(count / columns);
  const side = Math.min(
    look.kind === "card" ? LONGEST_SIDE : count > 1 ? STACKED_SIDE : COUNTER_SIDE,
    (innerWidth - 2 * GAP) / columns,
    (innerHeight * 0.55) / rows,
  );
  const scale = side / Math.max(look.width, look.height);
  const [width, height] = [look.width * scale * columns, look.height * scale * rows];
  const [across, down] = [(card.width + width) / 2 + GAP, (card.height + height) / 2 + GAP];
  const fits = ({ x, y }: Point) =>
    Math.abs(x - innerWidth / 2) <= (innerWidth - width) / 2 &&
    Math.abs(y - innerHeight / 2) <= (innerHeight - height) / 2;
  const x = clamp(card.x, width / 2 + GAP, innerWidth - width / 2 - GAP);
  const y = clamp(card.y, height / 2 + GAP, innerHeight - height / 2 - GAP);
  const centre = [
    { x, y: card.y - down },
    { x: card.x + across, y },
    { x: card.x - across, y },
    { x, y: card.y + down },
  ].find(fits) ?? { x, y: height / 2 + GAP };
  const [left, top] = [centre.x - width / 2, centre.y - height / 2];
  return { width: `${width}px`, left: `${left}px`, top: `${top}px`, "--columns": columns };
}

/** Calls `show` with what is dwelt on by the mouse, a finger or the Z key, and with nothing after. */
function watch(show: (thing?: Element) => void, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let finger: Point | undefined;
  let hovered: Element | undefined;
  // A touch screen pretends that a mouse rests where the last tap was.
  const hasNoMouse = matchMedia("(any-hover: none) and (pointer: coarse)");
  const isShown = () => document.querySelector(".loupe") !== null;
  const dwell = (target?: EventTarget | null, wait = 0) => {
    clearTimeout(timer);
    show(undefined);
    const thing = target instanceof Element ? target.closest(THINGS) : undefined;
    if (thing) timer = setTimeout(() => show(thing), wait);
  };
  const over = ({ pointerType, buttons, target }: PointerEvent) => {
    if (pointerType !== "mouse" || hasNoMouse.matches) return;
    hovered = target as Element;
    dwell(buttons ? null : target, isShown() ? 0 : HOVER_MS);
  };
  const down = (event: PointerEvent) => {
    finger = event.pointerType !== "mouse" && event.isPrimary ? pointOf(event) : undefined;
    dwell(finger && event.target instanceof Element ? event.target : null, PRESS_MS);
  };
  const move = (event: PointerEvent) => {
    if (!finger || !hasTravelled(finger, event)) return;
    finger = undefined;
    dwell();
  };
  const up = () => {
    if (finger && isShown()) swallowClick();
    finger = undefined;
    dwell();
  };
  // A long press also asks for a menu, which would hide the card.
  const menu = (event: Event) => {
    if (!finger || !isShown()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const key = (event: KeyboardEvent) => {
    const focused = document.activeElement?.closest(`:is(${THINGS}):focus-visible`);
    dwell(keyName(event) === "Z" && !isShown() ? (focused ?? hovered) : null);
  };
  addEventListener("pointerover", over, options);
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", up, options);
  addEventListener("pointercancel", up, options);
  addEventListener("contextmenu", menu, options);
  addEventListener("keydown", key, options);
  addEventListener("wheel", () => dwell(), { ...options, passive: true });
  document.documentElement.addEventListener("pointerleave", () => dwell(), { signal });
}

/** A card, or all the counters of a stack, large enough to read. */
export function Loupe() {
  const { table, desk } = usePlay();
  const [thing, setThing] = useState<Element>();
  useEffect(() => {
    const listening = new AbortController();
    watch(setThing, listening.signal);
    return () => listening.abort();
  }, []);
  if (!thing?.isConnected) return null;
  const looks = stacked(table, thing, desk.spread) ?? [readable(table, thing) ?? []].flat();
  const [first] = looks;
  if (!first) return null;
  return (
    <div
      class={classes("loupe", looks.length > 1 && "stacked")}
      style={frameFor(first, looks.length, thing)}
    >
      {looks.map((look, index) => (
        <Face key={index} look={look} />
      ))}
    </div>
  );
}
