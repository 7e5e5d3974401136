import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { assetUrl } from "../../net/api";
import { pictureSource } from "../../net/pictures";
import type { LookPart } from "../../protocol";
import type { Sprite } from "../../state/scene";
import type { Box } from "../../types";
import { place } from "../surface/place";

const CANVAS_SIDE = 2048;
const STAMP_SIDE = 48;
/** How long pictures are gathered as they arrive, before all is painted again. */
const GATHER_MS = 120;

/** Small copies of the pictures, by address: painting an SVG file a thousand times is slow. */
const stamps = new Map<string, HTMLCanvasElement | undefined>();
const arrivals = new EventTarget();

function stampOf(hash: string, path: string): HTMLCanvasElement | undefined {
  const url = assetUrl(hash, path);
  if (stamps.has(url)) return stamps.get(url);
  stamps.set(url, undefined);
  const picture = new Image();
  picture.onload = () => {
    const stamp = document.createElement("canvas");
    stamp.width = stamp.height = STAMP_SIDE;
    stamp.getContext("2d")?.drawImage(picture, 0, 0, STAMP_SIDE, STAMP_SIDE);
    stamps.set(url, stamp);
    arrivals.dispatchEvent(new Event("load"));
  };
  Promise.resolve(pictureSource(hash, path)).then((source) => {
    picture.src = source;
  });
  return undefined;
}

function paint(canvas: HTMLCanvasElement, sprites: Sprite[], box: Box, hash: string): void {
  const scale = CANVAS_SIDE / Math.max(box.width, box.height);
  canvas.width = box.width * scale;
  canvas.height = box.height * scale;
  const brush = canvas.getContext("2d");
  if (!brush) return;
  for (const { x, y, angle = 0, look } of sprites) {
    const { image, width, height } = look;
    const parts: LookPart[] = look.parts ?? (image ? [{ image, width, height }] : []);
    const [across, down] = [x - box.x + box.width / 2, y - box.y + box.height / 2];
    brush.setTransform(scale, 0, 0, scale, across * scale, down * scale);
    brush.rotate((angle * Math.PI) / 180);
    for (const part of parts) {
      if (!("image" in part) || part.selected) continue;
      const stamp = stampOf(hash, part.image);
      if (!stamp) continue;
      const { x = 0, y = 0, width, height } = part;
      brush.drawImage(stamp, x - width / 2, y - height / 2, width, height);
    }
  }
}

/** Thousands of counters that are too far away to be handled, as one picture of `box`. */
export function Crowd({ sprites, box, hash }: { sprites: Sprite[]; box: Box; hash: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [known, setKnown] = useState(0);
  useEffect(() => {
    let timer = 0;
    const gather = () => {
      timer ||= setTimeout(() => {
        timer = 0;
        setKnown((count) => count + 1);
      }, GATHER_MS);
    };
    arrivals.addEventListener("load", gather);
    return () => {
      clearTimeout(timer);
      arrivals.removeEventListener("load", gather);
    };
  }, []);
  useLayoutEffect(() => {
    if (ref.current) paint(ref.current, sprites, box, hash);
  }, [sprites, box, known]);
  return <canvas ref={ref} class="crowd" style={place(box)} />;
}
