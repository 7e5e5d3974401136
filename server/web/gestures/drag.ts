import { useRef, useState } from "preact/hooks";
import type { Handle } from "../protocol";
import { clamp, type Point } from "../state/camera";
import { handlesOf, type Load, originOf, snapOf } from "../state/drop";
import { type Look, lyingLook } from "../state/looks";
import { boxOf } from "../state/scene";
import { placeOf } from "../state/selection";
import { isDiscreet, isTelltale } from "../state/signals";
import { pieceOf, type Table } from "../state/table";
import type { Box } from "../types";
import type { Carrying } from "./carrying";
import type { Desk } from "./desk";
import {
  pieceElement,
  screenBox,
  spotAt,
  tableOnScreen,
  targetAt,
  targetOnScreen,
  zoneAt,
} from "./places";
import { grabs, hasTravelled, pointOf, swallowClick, toolPresses } from "./pointer";

/** A piece in the air. Its box is measured from the centre of the drag's own. */
export interface Airborne {
  handle?: Handle;
  look: Look;
  box: Box;
  angle?: number;
}

/** A load in the air. It stays where it was dropped until the server has answered. */
export interface Drag {
  load: Load;
  /** The zone that it came from. */
  origin: string | undefined;
  /** The load, and the pieces that are selected with it, lowest first. */
  pieces: Airborne[];
  box: Box;
  /** The zone that would take it. */
  over?: string;
  /** The cell to which it would snap. */
  snap?: Box;
  dropped?: boolean;
}

/** A dragged card is at least this wide, to show beside a finger. */
const LEAST_CARD_PIXELS = 64;

/** Where on the screen the load is, for each place of the pointer. */
function carrier(look: Look, press: PointerEvent, alone: boolean): (pointer: Point) => Box {
  const least = look.kind === "card" && alone ? LEAST_CARD_PIXELS / look.width : 0;
  const scale = Math.max(tableOnScreen(pointOf(press)).scale, least);
  const [width, height] = [look.width * scale, look.height * scale];
  const held = screenBox(press.currentTarget as Element);
  const grip = {
    x: clamp((held.x - press.clientX) / held.width, -0.5, 0.5) * width,
    y: clamp((held.y - press.clientY) / held.height, -0.5, 0.5) * height,
  };
  return ({ x, y }) => ({ x: x + grip.x, y: y + grip.y, width, height });
}

function airborne(
  table: Table,
  group: Handle[],
  leader: Handle,
  scale: number,
  world: Element | null,
): Airborne[] {
  const centreOf = (handle: Handle) =>
    screenBox(pieceElement(handle, world) ?? pieceElement(leader, world) ?? document.body);
  const origin = centreOf(leader);
  return group.flatMap((handle) => {
    const piece = pieceOf(table, handle);
    if (!piece) return [];
    const look = lyingLook(table, piece);
    const { x, y } = centreOf(handle);
    const size = { width: look.width * scale, height: look.height * scale };
    return { handle, look, angle: piece.angle, box: { ...size, x: x - origin.x, y: y - origin.y } };
  });
}

/** Where the load lies on the table, if it lies there. */
function homeOf(table: Table, load: Load): Point | undefined {
  const origin = originOf(table, load);
  if ("piece" in load) return placeOf(table, load.piece);
  return "make" in load ? undefined : origin && boxOf(table, origin);
}

/** Drags with mouse, pen or finger. `grab` is for the `pointerdown` of whatever can be lifted. */
export function useDrag(table: Table, carrying: Carrying, desk: Desk) {
  const [drag, setDrag] = useState<Drag>();
  const latest = useRef({ table, carrying, desk });
  latest.current = { table, carrying, desk };

  const grab = (press: PointerEvent, load: Load) => {
    const { table, carrying, desk } = latest.current;
    const look = carrying.look(load);
    if (!look || press.button !== 0 || !press.isPrimary || toolPresses.has(press)) return;
    grabs.add(press);
    const group = carrying.group(load);
    const boxAt = carrier(look, press, group.length < 2);
    const size = { ...boxAt(pointOf(press)), x: 0, y: 0 };
    const pieces =
      "piece" in load
        ? airborne(
            table,
            group,
            load.piece,
            size.width / look.width,
            (press.currentTarget as Element).closest(".world"),
          )
        : [{ look, box: size }];
    const base = { load, origin: originOf(table, load)?.id, pieces };
    const home = isDiscreet(table) ? undefined : homeOf(table, load);
    const claimed = home ? ("piece" in load ? group : handlesOf(table, load)) : [];
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let lifted = false;

    const cancel = () => {
      listening.abort();
      if (!lifted) return;
      setDrag(undefined);
      desk.signalSender.rest();
    };
    const lift = async () => {
      lifted = true;
      latest.current.carrying.lift?.(load);
      if (claimed.length === 0) return;
      const grip = await desk.session.grab(claimed);
      if (grip.granted || !grip.reason || listening.signal.aborted) return;
      cancel();
      addEventListener("pointerup", swallowClick, { once: true });
      desk.session.complain(grip.reason);
    };
    const tell = (pointer: Point, box: Box) => {
      if (!home || claimed.length === 0) return;
      const { table } = latest.current;
      const centre = spotAt(table, box, pointer);
      if (isTelltale(table, home) || isTelltale(table, centre)) return;
      const by = { x2: Math.round(centre.x - home.x), y2: Math.round(centre.y - home.y) };
      desk.signalSender.show({ kind: "drag", ...spotAt(table, pointer), ...by });
    };
    const move = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      if (!lifted && !hasTravelled(pointOf(press), event)) return;
      if (!lifted) lift();
      const { table, carrying } = latest.current;
      const box = boxAt(pointOf(event));
      const target = zoneAt(table, pointOf(event), box);
      const cell = target && snapOf(table, load, target);
      const over = target && carrying.welcomes(load, target) ? target.zone : undefined;
      setDrag({
        ...base,
        box,
        over,
        snap: cell ? targetOnScreen(table, cell, pointOf(event)) : undefined,
      });
      tell(pointOf(event), box);
    };
    const drop = async (event: PointerEvent) => {
      listening.abort();
      if (!lifted) return;
      swallowClick();
      const { table, carrying } = latest.current;
      const box = boxAt(pointOf(event));
      const target = targetAt(table, pointOf(event), box);
      const cell = target && snapOf(table, load, target);
      const { x, y } = cell ? targetOnScreen(table, cell, pointOf(event)) : box;
      setDrag({ ...base, box: { ...box, x, y }, dropped: true });
      const landed = target && carrying.landing(load, target)?.();
      desk.signalSender.rest();
      await landed;
      setDrag((current) => (current?.load === load ? undefined : current));
    };

    addEventListener("pointermove", move, options);
    addEventListener("pointerup", drop, options);
    // A second finger means a pinch.
    for (const type of ["pointercancel", "pointerdown"]) addEventListener(type, cancel, options);
    // A long press opens a menu, unless it has enlarged a card, which may then be dragged.
    addEventListener("contextmenu", (event) => event.defaultPrevented || cancel(), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), options);
  };
  return { drag, grab };
}
