import { useMemo, useRef, useState } from "preact/hooks";
import { useCameraGestures, useCameraKeys } from "../../gestures/camera";
import { toolsOf } from "../../gestures/desk";
import { spotAt } from "../../gestures/places";
import { pointOf } from "../../gestures/pointer";
import { useStrokes } from "../../gestures/strokes";
import {
  type Camera,
  centred,
  confined,
  framing,
  type Point,
  sightOf,
  zoomed,
} from "../../state/camera";
import { asSeen, contains, flippedBox, gridsOf } from "../../state/grid";
import { firstMap, mapCamera, opensWhole, viewpointsOf } from "../../state/maps";
import { carriedOver, pocketed, pocketWidth, suitsPocket } from "../../state/pocket";
import { homeCamera, reachOf } from "../../state/scene";
import { isDiscreet, isTelltale } from "../../state/signals";
import { isKit, SURFACE } from "../../state/table";
import { cellsAt } from "../../state/targets";
import { t } from "../../text";
import { classes, useSize } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { PlayContext, putDown, usePlay } from "../context";
import { MapBar, WHOLE_TABLE } from "../maps/MapBar";
import { Overview } from "../maps/Overview";
import { Boards } from "./Boards";
import { Cursors } from "./Cursors";
import { useKeptOutlook } from "./outlook";
import type { Lens } from "./place";
import { Sketches } from "./Sketches";
import { SightContext, useSight } from "./sight";
import { Toolbar } from "./Toolbar";
import { Tracing } from "./Tracing";
import { World } from "./World";

const ZOOM_STEP = 1.3;
/** The overview shows once a map is this much larger than it is when fitted. */
const OVERVIEW_ZOOM = 1.25;

/** Each new --scale restyles every piece, so among a map's thousands it changes in steps. */
const stepped = (scale: number) => 2 ** (Math.round(2 * Math.log2(scale)) / 2);

/** The table as it is drawn in a window of this size, and how its points get there. */
function useDrawing(size: { width: number; height: number }, asItLies: boolean) {
  const real = usePlay();
  const { table } = real;
  const packing = useRef<number>();
  const [pocketable, packed] = useMemo(() => {
    const suits = size.width > 0 && suitsPocket(table, size);
    packing.current = suits && !asItLies ? pocketWidth(table, size, packing.current) : undefined;
    return [suits, packing.current] as const;
  }, [table, size, asItLies]);
  return useMemo(() => {
    const drawn = packed ? pocketed(table, packed) : table;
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
  }, [real, packed, pocketable, size]);
}

/** The table through a camera, which keeps it all in view until the player takes over. */
export function Surface() {
  const play = usePlay();
  const { table, desk } = play;
  const ref = useRef<HTMLElement>(null);
  const size = useSize(ref);
  const [chosen, setChosen] = useState<Camera>();
  const [asItLies, setAsItLies] = useState(false);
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
  } = useDrawing(size, asItLies || isExact);
  const { trace, listeners } = useStrokes(play, drawn);

  const [visited, setVisited] = useState(opensWhole(table) ? WHOLE_TABLE : firstMap(table)?.id);
  const isMapped = visited !== undefined;
  const viewpoints = viewpointsOf(table);
  const homeMap = viewpoints.find(({ id }) => id === visited);
  const home = isMapped ? mapCamera(homeMap ?? reach, size) : start;
  const camera = chosen ?? home;
  const inSight = sightOf(camera, size);
  const sight = useSight(inSight, camera.scale);
  const map = (chosen && viewpoints.find((each) => contains(each, inSight))) ?? homeMap;
  const { x, y, scale } = camera;
  const steer = (change: (camera: Camera) => Camera) =>
    setChosen((was) => confined(change(was ?? home), reach, size));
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
    if (at) steer((was) => centred({ ...was, scale: at.scale }, at, size));
  });
  const panning = useCameraGestures(ref, steer);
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

  const isFelt = ({ target }: Event) => !(target instanceof Element && target.closest("button"));
  const clickFelt = (event: MouseEvent) => {
    if (!isFelt(event)) return;
    const spot = spotAt(table, pointOf(event));
    if (desk.carried) putDown(play, { zone: SURFACE, ...spot });
    else if (desk.spread) desk.hold({ spread: undefined });
    else if (desk.selection.length > 0) desk.hold({ selection: [] });
    else play.picker.click(cellsAt(table, spot));
  };
  const openFeltMenu = (event: MouseEvent) => {
    if (!isFelt(event)) return;
    event.preventDefault();
    play.openMenu({ spot: spotAt(table, pointOf(event)) }, event);
  };
  const showCursor = (event: PointerEvent) => {
    if (isDiscreet(table) || panning) return;
    const spot = spotAt(table, pointOf(event));
    if (!isTelltale(table, spot)) desk.signalSender.show({ kind: "cursor", ...spot });
  };

  const { layout } = drawn;
  const endless = gridsOf(table).some(({ shape }) => shape === "plane");
  const bounded =
    !isMapped && !packed && !endless && !layout.rules && (chosen ?? play.lifted) !== undefined;
  const style = {
    width: `${layout.width}px`,
    height: `${layout.height}px`,
    transform: `translate(${x}px, ${y}px) scale(${scale})`,
  };
  const isMarking = desk.carried || (desk.tool && desk.tool !== "select");
  const isSketched = Object.values(table.view.sketches ?? {}).some((sketch) => "points" in sketch);
  const isCropped =
    !isMapped && isKit(table) && !layout.rules && home.scale * layout.width > size.width + 1;
  const [firstTool] = toolsOf(table);
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: every cell and place is a button too */}
      <section
        ref={ref}
        class={classes("viewport", isMarking && "marking", desk.tool && "tooled")}
        style={{ "--scale": isMapped ? stepped(scale) : scale }}
        aria-label={t.table.surface}
        data-zone={SURFACE}
        onClick={clickFelt}
        onContextMenu={openFeltMenu}
        onPointerMove={showCursor}
        onPointerLeave={() => desk.signalSender.leave()}
        {...listeners}
      >
        {size.width > 0 && (
          <div
            class={classes(
              "world",
              packed !== undefined && "pocketed",
              bounded && "bounded",
              isMapped && "mapped",
              endless && !chosen && "gliding",
              panning && "panning",
            )}
            style={style}
            role="application"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the one stop from which the arrow keys go on
            tabIndex={0}
            aria-label={t.desk.pieces}
            aria-description={t.desk.howToMove}
            data-packed={packed}
          >
            <Boards layout={layout} camera={camera} window={size} flipped={flippedBox(drawn)} />
            <SightContext.Provider value={sight}>{world}</SightContext.Provider>
            {trace && <Tracing trace={trace} lens={lens} />}
          </div>
        )}
        {(panning || play.dragging) && <div class="shield" />}
      </section>
      {map?.map && scale > mapCamera(map, size).scale * OVERVIEW_ZOOM && (
        <Overview map={map} sight={inSight} lookAt={lookAt} />
      )}
      <MapBar shown={map?.id ?? WHOLE_TABLE} show={visit} />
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
      <Toolbar trace={trace} />
    </>
  );
}
