import { assetUrl } from "../../net/api";
import type { Layout } from "../../protocol";
import { type Camera, overlaps, type Size, sightOf } from "../../state/camera";
import { contains } from "../../state/grid";
import { hasMaps } from "../../state/maps";
import { needsTiles, tilesInSight } from "../../state/tiles";
import type { Box } from "../../types";
import { place } from "./place";

/** Beyond this the eye gains little, and a phone would hold several times the tiles. */
const DENSEST = 2;

interface BoardsProps {
  layout: Layout;
  camera: Camera;
  window: Size;
  /** The board that is seen from the other side. */
  flipped?: Box;
}

/** The boards. Over a large one's small picture lie those of its tiles that are in sight. */
export function Boards({ layout, camera, window, flipped }: BoardsProps) {
  const sight = sightOf(camera, window);
  const density = camera.scale * Math.min(devicePixelRatio, DENSEST);
  const opposite = (box: Box, pivot: Box) => ({
    ...box,
    x: 2 * pivot.x - box.x,
    y: 2 * pivot.y - box.y,
  });
  // A module may have dozens of maps, whose pictures are not fetched until they are looked at.
  const isMapped = hasMaps({ layout });
  const pictures = layout.boards.flatMap((board) => {
    if (isMapped && !overlaps(board, sight)) return [];
    const pivot = flipped && contains(board, flipped) ? flipped : undefined;
    const tiles = needsTiles(board, camera.scale * devicePixelRatio)
      ? tilesInSight(board, pivot ? opposite(sight, pivot) : sight, density)
      : [];
    return [{ ...board, path: board.image }, ...tiles].map((picture) => (
      <img
        key={`${board.id} ${picture.path}`}
        class="board"
        style={pivot ? place(opposite(picture, pivot), 180) : place(picture)}
        src={assetUrl(layout.module.hash, picture.path)}
        alt=""
        decoding="async"
        draggable={false}
      />
    ));
  });
  return <div>{pictures}</div>;
}
