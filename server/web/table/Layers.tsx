import type { Label, LookPart } from "../protocol";
import type { Look } from "../state/looks";
import { pathOf } from "../state/outlines";
import { SvgImage } from "./pictures";

const LINE_HEIGHT = 1.2;
const PADDING = 0.15;
/** How much of a text lies to the left of its `x`. */
const LEAD = { start: 0, middle: 0.5, end: 1 };

let ruler: CanvasRenderingContext2D | null | undefined;

function widthOf(text: string, size: number): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = `${size}px sans-serif`;
  return ruler.measureText(text).width;
}

function Words({ label }: { label: Label & LookPart }) {
  const { text, size, colour, background, align, angle, x = 0, y = 0 } = label;
  const width = background ? widthOf(text, size) : 0;
  return (
    <g transform={angle ? `rotate(${angle} ${x} ${y})` : undefined}>
      {background && (
        <rect
          x={x - width * LEAD[align] - size * PADDING}
          y={y - (size * LINE_HEIGHT) / 2}
          width={width + 2 * size * PADDING}
          height={size * LINE_HEIGHT}
          fill={background}
        />
      )}
      <text x={x} y={y} font-size={size} fill={colour} text-anchor={align}>
        {text}
      </text>{" "}
    </g>
  );
}

/** Trails and halos lie on the map, and not on the piece. */
function Part({ part, hash }: { part: LookPart; hash: string }) {
  if ("text" in part) return <Words label={part} />;
  if ("trail" in part || "area" in part) return null;
  const { x = 0, y = 0, width, height } = part;
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  if ("image" in part) return <SvgImage {...box} hash={hash} path={part.image} />;
  return part.points ? (
    <path d={pathOf(part.points)} fill-rule="evenodd" class="hotspot" data-key={part.key} />
  ) : (
    <rect {...box} class="hotspot" data-key={part.key} />
  );
}

/** A piece that is made of pictures, words and places to click. They may reach beyond its box. */
export function Layers({ look, hash }: { look: Look; hash: string }) {
  const { kind, width, height, angle, parts = [] } = look;
  const drawn = parts.map((part, index) =>
    part.selected === undefined ? (
      <Part key={index} part={part} hash={hash} />
    ) : (
      <g key={index} class={part.selected ? "if-selected" : "unless-selected"}>
        <Part part={part} hash={hash} />
      </g>
    ),
  );
  return (
    <svg
      class={`face layered ${kind}`}
      style={{ "--shape": width / height, rotate: angle && `${angle}deg` }}
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      aria-hidden="true"
    >
      {drawn}
    </svg>
  );
}
