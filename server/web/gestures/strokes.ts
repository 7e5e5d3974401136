/** What the tools do with a press, a drag or a key on the table. */
import { useEffect, useRef, useState } from "preact/hooks";
import { around, type Point } from "../state/camera";
import { boxed } from "../state/selection";
import type { Threading } from "../state/signals";
import { passesNear, pointsOf, thinned } from "../state/sketch";
import { canAct, type Table } from "../state/table";
import type { Tool } from "../state/tools";
import { pointOnTable, screenBox, spotAt, tableOnScreen } from "./places";
import type { Play } from "./play";
import { grabs, hasTravelled, pointOf, swallowClick, toolPresses } from "./pointer";
import { useThreaded } from "./threads";

/** A mark in the making. A box has its points as drawn, and the others as on the table. */
export interface Trace {
  tool: Tool;
  points: Point[];
  /** It has one end, and the next tap gives the other. */
  open?: boolean;
  threading?: Threading;
}

const ERASER_PIXELS = 14;

export const boxBetween = (points: Point[]) =>
  around(points.map((point) => ({ ...point, width: 0, height: 0 })));

/** The sketches at a point of the screen. */
function sketchesAt(table: Table, point: Point): number[] {
  const reach = ERASER_PIXELS / tableOnScreen(point).scale;
  const spot = spotAt(table, point);
  const under = document.elementFromPoint(point.x, point.y)?.closest<HTMLElement>("[data-sketch]");
  return Object.entries(table.view.sketches ?? {}).flatMap(([id, sketch]) =>
    id === under?.dataset.sketch || passesNear(pointsOf(sketch), spot, reach) ? Number(id) : [],
  );
}

/** The tool that a press uses. A box begins on the felt, since a piece would be dragged. */
function toolFor({ table, desk }: Play, press: PointerEvent): Tool | undefined {
  if (press.button !== 0 || !press.isPrimary || desk.carried) return undefined;
  if (press.altKey && table.me) return "ping";
  const isOnThing = (press.target as Element).closest("button:not(.mat)") !== null;
  const tool = desk.tool ?? (press.shiftKey && canAct(table) ? "select" : undefined);
  return tool === "select" && isOnThing ? undefined : tool;
}

/** `drawn` is the table as it is on the screen. The listeners are for the viewport. */
export function useStrokes(play: Play, drawn: Table) {
  const [trace, setTrace] = useState<Trace>();
  const latest = useRef({ play, drawn, trace });
  latest.current = { play, drawn, trace };
  const { desk } = play;

  const show = (next: Trace | undefined) => {
    setTrace(next);
    const [from, to] = next?.tool === "ruler" ? next.points : [];
    if (!from || !to) {
      if (latest.current.trace?.tool === "ruler") desk.signalSender.rest();
    } else if (!desk.thread) {
      desk.signalSender.show({ kind: "ruler", ...from, x2: to.x, y2: to.y });
    }
  };
  useEffect(() => show(undefined), [desk.tool, desk.thread]);

  const finish = (tool: Tool, points: Point[]) => {
    const { play, drawn } = latest.current;
    show(tool === "ruler" ? { tool, points } : undefined);
    const [{ thread }, [from, to]] = [play.desk, points];
    if (tool === "ruler" && thread && from && to) {
      play.act({ action: "measure", thread, ...from, x2: to.x, y2: to.y });
    } else if (tool === "pen") {
      // The line stays on the screen until the server has it.
      const sent = { tool, points };
      setTrace(sent);
      const forget = () => setTrace((shown) => (shown === sent ? undefined : shown));
      play.act({ action: "sketch", points: thinned(points) }).then(forget);
    } else if (tool === "select") {
      play.desk.hold({ selection: [...play.desk.selection, ...boxed(drawn, boxBetween(points))] });
    }
  };

  const rub = (point: Point, rubbed = new Set<number>()) => {
    const { table, act } = latest.current.play;
    for (const sketch of sketchesAt(table, point)) {
      if (!rubbed.has(sketch)) act({ action: "erase", sketch });
      rubbed.add(sketch);
    }
  };

  const tap = (tool: Tool, point: Point) => {
    const { play, trace } = latest.current;
    const at = spotAt(play.table, point);
    const [start] = trace?.open ? trace.points : [];
    if (tool === "ping") play.desk.ping(at);
    else if (tool === "note") play.openSheet({ kind: "note", at });
    else if (tool === "eraser") rub(point);
    else if (tool === "select") play.desk.hold({ selection: [] });
    else if (start) finish(tool, [start, at]);
    else show({ tool, points: [at, at], open: true });
  };

  const onPointerDownCapture = (press: PointerEvent) => {
    const tool = toolFor(latest.current.play, press);
    if (!tool) return;
    const strokes = tool !== "ping" && tool !== "note";
    if (strokes) grabs.add(press);
    toolPresses.add(press);
    const { table } = latest.current.play;
    const at = (event: PointerEvent) =>
      tool === "select"
        ? pointOnTable(pointOf(event), pointOf(press))
        : spotAt(table, pointOf(event), pointOf(press));
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const rubbed = new Set<number>();
    let points = [at(press)];
    const move = (event: PointerEvent) => {
      if (points.length === 1 && !hasTravelled(pointOf(press), event)) return;
      points = [...(tool === "pen" ? points : points.slice(0, 1)), at(event)];
      if (tool === "eraser") rub(pointOf(event), rubbed);
      else if (strokes) show({ tool, points });
    };
    const up = (event: PointerEvent) => {
      listening.abort();
      swallowClick();
      if (points.length === 1) tap(tool, pointOf(event));
      else finish(tool, points);
    };
    const cancel = () => {
      listening.abort();
      show(undefined);
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", up, options);
    for (const type of ["pointercancel", "pointerdown"]) addEventListener(type, cancel, options);
  };

  /** Enter on a thing is a tap on its middle. */
  const onClickCapture = (click: MouseEvent) => {
    const { tool } = latest.current.play.desk;
    if (!tool || tool === "select" || click.detail > 0) return;
    click.stopPropagation();
    tap(tool, screenBox(click.target as Element));
  };

  return { trace: useThreaded(play, trace), listeners: { onPointerDownCapture, onClickCapture } };
}
