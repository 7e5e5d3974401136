/** Saves a map, as this player sees it, as a PNG file. */
import { assetUrl } from "../net/api";
import type { Label, LookPart } from "../protocol";
import { overlaps, type Point } from "../state/camera";
import { contains } from "../state/grid";
import { type Look, topLook } from "../state/looks";
import { mapsOf } from "../state/maps";
import { boxOf, spritesOf } from "../state/scene";
import { isPile, surfaceZones, type Table } from "../state/table";
import { tilesInSight } from "../state/tiles";
import { type Filters, sifted } from "../state/windows";
import { t } from "../text";
import { download } from "../ui/files";

/** A phone refuses a larger canvas. */
const LONGEST_SIDE = 4096;
const LINE_HEIGHT = 1.2;
const LEAD = { start: 0, middle: 0.5, end: 1 };

type Drawn = Point & { angle?: number; parts: LookPart[] };

const partsOf = ({ parts, image, width, height }: Look): LookPart[] =>
  parts ?? (image ? [{ image, width, height }] : []);

async function load(url: string): Promise<HTMLImageElement> {
  const picture = new Image();
  await new Promise((resolve, reject) => {
    picture.onload = resolve;
    picture.onerror = () => reject(new Error(t.tools.noPicture));
    picture.src = url;
  });
  return picture;
}

function write(
  brush: CanvasRenderingContext2D,
  { text, size, colour, background, align, angle = 0 }: Label,
): void {
  brush.rotate((angle * Math.PI) / 180);
  brush.font = `${size}px sans-serif`;
  brush.textBaseline = "middle";
  const { width } = brush.measureText(text);
  brush.fillStyle = background ?? "transparent";
  brush.fillRect(-width * LEAD[align], (-size * LINE_HEIGHT) / 2, width, size * LINE_HEIGHT);
  brush.fillStyle = colour;
  brush.fillText(text, -width * LEAD[align], 0);
}

export async function savePicture(table: Table, id: string, filters: Filters): Promise<void> {
  const map = mapsOf(table).find((each) => each.id === id);
  const canvas = document.createElement("canvas");
  const brush = canvas.getContext("2d");
  if (!map || !brush) return;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(map.width, map.height));
  const things: Drawn[] = [
    ...table.layout.boards
      .filter((board) => overlaps(board, map))
      .flatMap((board) => [{ ...board, path: board.image }, ...tilesInSight(board, map, scale)])
      .map(({ x, y, width, height, path }) => ({ x, y, parts: [{ image: path, width, height }] })),
    ...surfaceZones(table).flatMap((zone) => {
      const top = isPile(zone) && contains(map, boxOf(table, zone)) && topLook(table, zone);
      return top ? { ...boxOf(table, zone), parts: partsOf(top) } : [];
    }),
    ...sifted(table, spritesOf(table), filters)
      .filter(({ piece }) => piece.zone === id)
      .map((sprite) => ({ ...sprite, parts: partsOf(sprite.look) })),
  ];
  const paths = new Set(
    things.flatMap(({ parts }) => parts.flatMap((part) => ("image" in part ? part.image : []))),
  );
  const pictures = new Map(
    await Promise.all(
      [...paths].map(
        async (path) => [path, await load(assetUrl(table.layout.module.hash, path))] as const,
      ),
    ),
  );
  canvas.width = Math.ceil(map.width * scale);
  canvas.height = Math.ceil(map.height * scale);
  for (const { x, y, angle = 0, parts } of things) {
    for (const part of parts) {
      brush.setTransform(
        scale,
        0,
        0,
        scale,
        (x - map.x + map.width / 2) * scale,
        (y - map.y + map.height / 2) * scale,
      );
      brush.rotate((angle * Math.PI) / 180);
      if (!("image" in part || "text" in part)) continue;
      brush.translate(part.x ?? 0, part.y ?? 0);
      const picture = "image" in part && pictures.get(part.image);
      if ("text" in part) write(brush, part);
      else if (picture)
        brush.drawImage(picture, -part.width / 2, -part.height / 2, part.width, part.height);
    }
  }
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error(t.tools.noPicture);
  download(file, `${map.title}.png`);
}
