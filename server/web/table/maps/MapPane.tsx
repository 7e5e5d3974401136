import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useCameraKeys } from "../../gestures/camera";
import { useStrokes } from "../../gestures/strokes";
import { approaching, type MapZone, narrowed } from "../../state/maps";
import { extentOf } from "../../state/scene";
import type { Pane } from "../../state/windows";
import { PlayContext, usePlay } from "../context";
import { Cursors } from "../surface/Cursors";
import type { Lens } from "../surface/place";
import { Sketches } from "../surface/Sketches";
import { Viewport } from "../surface/Viewport";
import { World } from "../surface/World";
import { PaneZoom, usePaneCamera } from "./PaneCamera";

const lens: Lens = (point) => point;

/** A map beside the main one, with a camera of its own. */
export function MapPane({ pane, map }: { pane: Pane; map: MapZone }) {
  const play = usePlay();
  const ref = useRef<HTMLElement>(null);
  const extent = useMemo(() => extentOf(play.table, map), [map, play.table.view.status]);
  const view = usePaneCamera(ref, pane, extent);
  const { size, camera, steer } = view;
  useCameraKeys(ref, steer, {});
  const drawn = useMemo(() => narrowed(play.table, map), [play.table, map]);
  const strokes = useStrokes(play, drawn);
  const world = useMemo(
    () => (
      <>
        <PlayContext.Provider value={{ ...play, table: drawn }}>
          <World />
          <Sketches />
        </PlayContext.Provider>
        <Cursors lens={lens} rulers />
      </>
    ),
    [play, drawn],
  );
  const { goal } = play.windows;
  useLayoutEffect(() => {
    const at = goal?.beside && goal.map === map.id && size.width > 0 && goal.at;
    if (at) steer((was) => approaching(was, at, size, goal.scale));
  }, [goal]);
  return (
    <div class="pane-view">
      <Viewport
        element={ref}
        label={map.title}
        only={map.id}
        {...{ size, camera, steer, drawn, lens, strokes }}
      >
        {world}
      </Viewport>
      <PaneZoom {...view} />
    </div>
  );
}
