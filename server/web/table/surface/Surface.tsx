import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useCameraKeys } from "../../gestures/camera";
import { useStrokes } from "../../gestures/strokes";
import {
  around,
  type Camera,
  centred,
  confined,
  framing,
  type Point,
  sightOf,
  ZOOM_STEP,
  zoomed,
} from "../../state/camera";
import { asSeen, contains, gridsOf } from "../../state/grid";
import {
  approaching,
  firstMap,
  hasFloatingBar,
  type MapZone,
  mapCamera,
  mapsOf,
  narrowed,
  opensWhole,
  viewpointsOf,
} from "../../state/maps";
import { carriedOver, pocketed, pocketWidth, suitsPocket } from "../../state/pocket";
import { extentOf, homeCamera, reachOf } from "../../state/scene";
import { isKit } from "../../state/table";
import { toolsOf } from "../../state/tools";
import { t } from "../../text";
import type { Box } from "../../types";
import { classes, useSize } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { PlayContext, usePlay } from "../context";
import { MapBar, OpenPalette, WHOLE_TABLE } from "../maps/MapBar";
import { Overview } from "../maps/Overview";
import { Cursors } from "./Cursors";
import { useKeptOutlook } from "./outlook";
import type { Lens } from "./place";
import { Sketches } from "./Sketches";
import { Toolbar } from "./Toolbar";
import { Viewport } from "./Viewport";
import { World } from "./World";

/** The overview shows once a map is this much larger than it is when fitted. */
const OVERVIEW_ZOOM = 1.25;

/** The table as it is drawn in a window of this size, and how its points get there. */
function useDrawing(size: { width: number; height: number }, asItLies: boolean, only?: MapZone) {
  const real = usePlay();
  const { table } = real;
  const packing = useRef<number>();
  const [pocketable, packed] = useMemo(() => {
    const suits = size.width > 0 && suitsPocket(table, size);
    packing.current = suits && !asItLies ? pocketWidth(table, size, packing.current) : undefined;
    return [suits, packing.current] as const;
  }, [table, size, asItLies]);
  return useMemo(() => {
    const drawn = packed ? pocketed(table, packed) : only ? narrowed(table, only) : table;
    const lens: Lens = (point) =>
      packed ? carriedOver(table, drawn, point) : asSeen(table, point);
    // One element while the table stays the same, so that moving the camera draws nothing again.
    const world = (
      <>
        <PlayContext.Provider value={{ ...real, table: drawn }}>
          <World />
          <Sketches />
        </PlayContext.Provider>
        <Cursors lens={lens} rulers={!packed} />
      </>
    );
    const [home, reach] = [homeCamera(drawn, size), reachOf(drawn)];
    return { pocketable, packed, drawn, lens, world, home, reach };
  }, [real, packed, pocketable, size, only]);
}

/** The table through a camera, which keeps it all in view until the player takes over. */
export function Surface() {
  const play = usePlay();
  const { table, desk } = play;
  const ref = useRef<HTMLElement>(null);
  const size = useSize(ref);
  const [chosen, setChosen] = useState<Camera>();
  const [asItLies, setAsItLies] = useState(false);
  const [visited, setVisited] = useState(opensWhole(table) ? WHOLE_TABLE : firstMap(table)?.id);
  // Where maps have toolbars, each is a window of its own, and its neighbours stay out of it.
  const only = table.layout.toolbars && mapsOf(table).find(({ id }) => id === visited);
  // Lines and lengths mean something only on the table as it lies.
  const isExact = desk.tool === "pen" || desk.tool === "ruler" || desk.tool === "eraser";
  const {
    pocketable,
    packed,
    drawn,
    lens,
    world,
    home: start,
    reach,
  } = useDrawing(size, asItLies || isExact, only);
  const strokes = useStrokes(play, drawn);

  const isMapped = visited !== undefined;
  const viewpoints = viewpointsOf(table);
  const homeMap = viewpoints.find(({ id }) => id === visited);
  const fitted = (box: Box) => mapCamera(box, size, hasFloatingBar(table) ? undefined : 0);
  // It is measured on arrival, so that the view does not shift when a piece moves.
  const extent = useMemo(() => only && extentOf(table, only), [only, table.view.status]);
  const home = isMapped ? fitted(extent ?? homeMap ?? reach) : start;
  const camera = chosen ?? home;
  const inSight = sightOf(camera, size);
  const map = only ?? (chosen && viewpoints.find((each) => contains(each, inSight))) ?? homeMap;
  const { scale } = camera;
  const steer = (change: (camera: Camera) => Camera) =>
    setChosen((was) =>
      confined(change(was ?? home), only && extent ? around([only, extent]) : reach, size),
    );
  const zoom = (factor: number) => () =>
    steer((camera) => zoomed(camera, { x: size.width / 2, y: size.height / 2 }, factor));
  const left = useRef(new Map<string | undefined, Camera | undefined>());
  const visit = (id: string) => {
    left.current.set(map?.id, chosen);
    setVisited(id);
    setChosen(left.current.get(id));
  };
  const fit = () => {
    if (!opensWhole(table)) setVisited(map?.id ?? visited);
    setChosen(undefined);
  };
  const lookAt = (point: Point) => steer((was) => centred(was, point, size));
  const centre = chosen && { x: inSight.x, y: inSight.y, scale };
  useKeptOutlook(table, isMapped && size.width > 0 ? { visited, centre } : undefined, (stored) => {
    setVisited(stored.visited);
    const at = stored.centre;
    if (at) setChosen(centred({ ...home, scale: at.scale }, at, size));
  });
  const { goal, arrange } = play.windows;
  const shown = map?.id ?? WHOLE_TABLE;
  useLayoutEffect(() => {
    if (isMapped) arrange(() => ({ shown }));
  }, [shown]);
  useLayoutEffect(() => {
    if (!goal || goal.beside || size.width === 0) return;
    const { at } = goal;
    const there = viewpoints.find(({ id }) => id === goal.map);
    if (!at || goal.map !== shown) visit(goal.map);
    if (!at || !there) return;
    const from =
      goal.map === shown
        ? camera
        : (left.current.get(goal.map) ??
          fitted(table.layout.toolbars ? extentOf(table, there) : there));
    const to = approaching(from, at, size, goal.scale);
    if (to !== from) setChosen(to);
  }, [goal]);
  useCameraKeys(ref, steer, {
    "+": zoom(ZOOM_STEP),
    "=": zoom(ZOOM_STEP),
    "-": zoom(1 / ZOOM_STEP),
    0: fit,
  });
  const rearrange = () => {
    setAsItLies(packed !== undefined);
    fit();
  };

  const { layout } = drawn;
  const endless = gridsOf(table).some(({ shape }) => shape === "plane");
  const bounded =
    !isMapped && !packed && !endless && !layout.rules && (chosen ?? play.lifted) !== undefined;
  const isSketched = Object.values(table.view.sketches ?? {}).some((sketch) => "points" in sketch);
  const isCropped =
    !isMapped && isKit(table) && !layout.rules && home.scale * layout.width > size.width + 1;
  const [firstTool] = toolsOf(table);
  return (
    <>
      <Viewport
        element={ref}
        label={t.table.surface}
        only={only?.id}
        marks={classes(
          packed !== undefined && "pocketed",
          bounded && "bounded",
          endless && !chosen && "gliding",
        )}
        {...{ size, camera, steer, drawn, lens, packed, strokes }}
      >
        {world}
      </Viewport>
      {map?.map && scale > fitted(extent ?? map).scale * OVERVIEW_ZOOM && (
        <Overview map={map} extent={extent ?? map} sight={inSight} lookAt={lookAt} />
      )}
      {!layout.toolbars && <MapBar />}
      <OpenPalette />
      <div class={classes("zoom", isMapped && "over-maps")}>
        {chosen && (
          <IconButton
            icon="fit"
            label={isCropped ? t.desk.toSupplies : t.table.zoomFit}
            onClick={fit}
          />
        )}
        {!chosen && isCropped && (
          <IconButton
            icon="wide"
            label={t.table.zoomFit}
            onClick={() => setChosen(framing(reach, size))}
          />
        )}
        {pocketable && !isExact && (chosen || asItLies || isSketched) && (
          <IconButton
            icon={packed ? "wide" : "tall"}
            label={packed ? t.table.unpocket : t.table.pocket}
            onClick={rearrange}
          />
        )}
        <IconButton icon="plus" class="step" label={t.table.zoomIn} onClick={zoom(ZOOM_STEP)} />
        <IconButton
          icon="minus"
          class="step"
          label={t.table.zoomOut}
          onClick={zoom(1 / ZOOM_STEP)}
        />
        {firstTool && (
          <IconButton
            icon="pen"
            label={t.desk.toolbox}
            aria-expanded={desk.tool !== undefined}
            onClick={() => desk.hold({ tool: desk.tool ? undefined : firstTool, selection: [] })}
          />
        )}
      </div>
      <Toolbar trace={strokes.trace} />
    </>
  );
}
