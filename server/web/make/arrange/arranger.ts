/** What is selected on the table, and what can be done with it. */
import { useMemo, useState } from "preact/hooks";
import { around, overlaps, type Point } from "../../state/camera";
import type { Box } from "../../types";
import type { Draft } from "../draft/draft";
import {
  copying,
  landing,
  type Move,
  moving,
  placingPiece,
  pointsText,
  pulled,
  removing,
  snapping,
  withCargo,
} from "../module/arranging";
import { plus, type Scene, type Thing, thingsOf } from "../module/things";
import { w } from "../text";
import { setAttributes } from "../xml/edits";
import { follow } from "./dragging";

const SNAP_PIXELS = 7;
const COPY_SHIFT = { x: 40, y: 40 };

/** What a drag shows until it ends. */
export interface Gesture {
  moves?: Move[];
  lines?: Partial<Point>;
  band?: Box;
  outline?: Point[];
  /** A piece on its way from a row to its opening place. */
  carried?: { id: string; box: Box };
}

const shifted = (box: Box, by: Point): Box => ({ ...box, ...plus(box, by) });

/** These cover the table, so a drag on one pans until it has been selected. */
export const isGround = ({ kind }: Thing) => ["board", "map", "grid", "region"].includes(kind);

export function useArranger(draft: Draft, scene: Scene, scale: number) {
  const things = useMemo(() => thingsOf(scene), [scene]);
  const [keys, select] = useState<string[]>([]);
  const [gesture, show] = useState<Gesture>({});
  const [snaps, setSnaps] = useState(true);
  const chosen = things.filter(({ key }) => keys.includes(key));
  const end = () => show({});
  const named = (some: Thing[]) => w.arrange.some(some.map(({ title }) => title));

  const commit = (moves: Move[], label: string, snapsNow: boolean) =>
    draft.edit(label, () => moving(scene, things, moves, snapsNow));
  const snapsFor = ({ altKey }: PointerEvent) => snaps && !altKey;

  function dragged(group: Thing[], by: Point, event: PointerEvent): Gesture {
    const arePieces = group.every(({ kind }) => kind === "piece");
    const others = things
      .filter((thing) => !group.includes(thing) && thing.kind !== "piece")
      .map(({ box }) => box);
    const whole = shifted(around(group.map(({ box }) => box)), by);
    const snap =
      snapsFor(event) && !arePieces ? snapping(whole, others, SNAP_PIXELS / scale) : undefined;
    const moves = group.map((thing) => ({
      thing,
      box: shifted(thing.box, snap ? plus(by, snap.by) : by),
    }));
    return { moves, lines: snap?.lines };
  }

  return {
    things,
    chosen,
    gesture,
    snaps,
    setSnaps,
    select,

    pick({ key }: Thing, adds: boolean): void {
      select(
        !adds ? [key] : keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key],
      );
    },

    grab(press: PointerEvent, thing: Thing): void {
      const isChosen = chosen.includes(thing);
      if (press.shiftKey || (isGround(thing) && !isChosen)) return;
      const held = isChosen ? chosen : [thing];
      const group = withCargo(things, held);
      follow(press, scale, {
        move(by, event) {
          if (!isChosen) select([thing.key]);
          show(dragged(group, by, event));
        },
        drop: (by, event) =>
          commit(
            dragged(group, by, event).moves ?? [],
            w.labels.move(named(held)),
            snapsFor(event),
          ),
        end,
      });
    },

    resize(press: PointerEvent, thing: Thing, corner: Point): void {
      const keepsShape = ({ shiftKey }: PointerEvent) =>
        thing.kind === "grid" || (thing.kind === "board") !== shiftKey;
      const moves = (by: Point, event: PointerEvent) => [
        { thing, box: pulled(thing.box, corner, by, keepsShape(event)) },
      ];
      follow(press, scale, {
        move: (by, event) => show({ moves: moves(by, event) }),
        drop: (by, event) => commit(moves(by, event), w.labels.size(thing.title), false),
        end,
      });
    },

    bend(
      press: PointerEvent,
      { element, points = [], origin = { x: 0, y: 0 }, title }: Thing,
      index: number,
    ): void {
      const outline = (by: Point) =>
        points.map((point, at) => (at === index ? plus(point, by) : point));
      follow(press, scale, {
        move: (by) => show({ outline: outline(by) }),
        drop: (by) =>
          draft.edit(w.labels.size(title), () =>
            setAttributes(element, { points: pointsText(outline(by), origin) }),
          ),
        end,
      });
    },

    /** Selects what lies wholly in a rectangle that is drawn from `from`. */
    encircle(press: PointerEvent, from: Point): void {
      const band = ({ x, y }: Point) => ({
        x: from.x + x / 2,
        y: from.y + y / 2,
        width: Math.abs(x),
        height: Math.abs(y),
      });
      const isIn = (outer: Box, thing: Thing) =>
        isGround(thing)
          ? around([outer, thing.box]).width <= outer.width &&
            around([outer, thing.box]).height <= outer.height
          : overlaps(outer, thing.box);
      follow(press, scale, {
        move: (by) => show({ band: band(by) }),
        drop: (by) =>
          select([
            ...new Set([
              ...keys,
              ...things.filter((thing) => isIn(band(by), thing)).map(({ key }) => key),
            ]),
          ]),
        end,
      });
    },

    put(id: string, at: Point): void {
      const { title = id, width = 0, height = 0 } = scene.table.catalogue.pieces[id] ?? {};
      const { values } = landing(scene, things, { x: at.x, y: at.y, width, height }, snaps);
      draft.edit(w.labels.place(title), () => placingPiece(scene, things, id, values));
    },

    carry(press: PointerEvent, id: string, box: Box): void {
      follow(press, scale, {
        move: (by) => show({ carried: { id, box: shifted(box, by) } }),
        drop: (by) => this.put(id, plus(box, by)),
        end,
      });
    },

    /** By keys. A piece on a grid goes a cell at a time. */
    nudge(way: Point, length: number, resizes: boolean): void {
      const group = resizes
        ? chosen.filter(({ kind }) => !["piece", "spot", "region"].includes(kind))
        : withCargo(things, chosen);
      const moves = group.map((thing) => {
        const cell =
          thing.kind === "piece" &&
          scene.table.layout.zones.find(({ id }) => id === thing.element.get("to"))?.cell;
        const by = {
          x: way.x * (cell || length),
          y: way.y * (cell || length) + (cell && way.x ? way.x : 0),
        };
        const keepsShape = thing.kind === "grid" || thing.kind === "board";
        return {
          thing,
          box: resizes
            ? pulled(thing.box, { x: 1, y: 1 }, plus(by, by), keepsShape)
            : shifted(thing.box, by),
        };
      });
      commit(moves, (resizes ? w.labels.size : w.labels.move)(named(chosen)), false);
    },

    remove(): void {
      draft.edit(w.labels.remove(named(chosen)), () => removing(chosen));
      select([]);
    },

    duplicate(): void {
      draft.edit(w.labels.copy(named(chosen)), () => copying(scene, things, chosen, COPY_SHIFT));
    },
  };
}

export type Arranger = ReturnType<typeof useArranger>;
