import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Steer } from "../../gestures/camera";
import { SETTLE_MS } from "../../gestures/windows";
import { type Camera, centred, confined, sightOf, ZOOM_STEP, zoomed } from "../../state/camera";
import { mapCamera } from "../../state/maps";
import { isSamePane, type Pane } from "../../state/windows";
import { t } from "../../text";
import type { Box } from "../../types";
import { useSize } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { usePlay } from "../context";

/** Keeps `box` in view until the player takes over, and then keeps the point in the middle. */
export function usePaneCamera(element: RefObject<HTMLElement>, pane: Pane, box: Box) {
  const { arrange } = usePlay().windows;
  const size = useSize(element);
  const [centre, setCentre] = useState(pane.centre);
  const home = mapCamera(box, size, 0);
  const cameraAt = (at: Pane["centre"]) =>
    at ? centred({ ...home, scale: at.scale }, at, size) : home;
  const steer: Steer = (change) =>
    setCentre((was) => {
      const next: Camera = confined(change(cameraAt(was)), box, size);
      const { x, y } = sightOf(next, size);
      return { x, y, scale: next.scale };
    });
  useEffect(() => {
    if (centre === pane.centre) return;
    const noted = (other: Pane) => (isSamePane(other, pane) ? { ...other, centre } : other);
    const timer = setTimeout(
      () => arrange(({ panes }) => ({ panes: panes.map(noted) })),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  }, [centre]);
  return { size, camera: cameraAt(centre), steer, fit: centre && (() => setCentre(undefined)) };
}

export function PaneZoom({ size, steer, fit }: ReturnType<typeof usePaneCamera>) {
  const zoom = (factor: number) => () =>
    steer((camera) => zoomed(camera, { x: size.width / 2, y: size.height / 2 }, factor));
  return (
    <div class="zoom over-maps">
      {fit && <IconButton icon="fit" label={t.tools.fit} onClick={fit} />}
      <IconButton icon="plus" class="step" label={t.table.zoomIn} onClick={zoom(ZOOM_STEP)} />
      <IconButton icon="minus" class="step" label={t.table.zoomOut} onClick={zoom(1 / ZOOM_STEP)} />
    </div>
  );
}
