import { useMemo } from "preact/hooks";
import { assetUrl } from "../../net/api";
import { overlaps, type Point } from "../../state/camera";
import type { MapZone } from "../../state/maps";
import { piecesIn } from "../../state/table";
import { t } from "../../text";
import type { Box } from "../../types";
import { usePlay } from "../context";

const corner = ({ x, y, width, height }: Box) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

interface OverviewProps {
  map: MapZone;
  /** The part of it that this game uses. */
  extent: Box;
  sight: Box;
  lookAt(point: Point): void;
}

/** The whole map in small, with the part in sight marked. A press or a drag there moves it. */
export function Overview({ map, extent, sight, lookAt }: OverviewProps) {
  const { table } = usePlay();
  const { boards, module } = table.layout;
  const whole = corner(extent);
  const picture = useMemo(() => {
    const dots = piecesIn(table, map.id).map(({ x = 0, y = 0 }) => `M${x} ${y}h.1`);
    return (
      <>
        {boards
          .filter((board) => overlaps(board, map))
          .map((board) => (
            <image key={board.id} {...corner(board)} href={assetUrl(module.hash, board.image)} />
          ))}
        <path d={dots.join("")} />
      </>
    );
  }, [table.view.pieces, map]);
  const steer = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    const element = event.currentTarget as Element;
    const { x, y, width, height } = element.getBoundingClientRect();
    if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
    if (!element.hasPointerCapture(event.pointerId)) return;
    lookAt({
      x: whole.x + ((event.clientX - x) / width) * extent.width,
      y: whole.y + ((event.clientY - y) / height) * extent.height,
    });
  };
  const viewBox = Object.values(whole).join(" ");
  return (
    <div
      class="overview"
      style={{ "--shape": extent.width / extent.height }}
      role="img"
      aria-label={t.maps.overview}
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <svg viewBox={viewBox} aria-hidden="true">
        {picture}
      </svg>
      <svg viewBox={viewBox} aria-hidden="true">
        <rect {...corner(sight)} />
      </svg>
    </div>
  );
}
