import type { Look } from "../state/looks";
import { usePlay } from "./context";
import { Layers } from "./Layers";
import { Img } from "./pictures";

/** The pips of each face, as cells of a 3 × 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function inkOn(colour: string): string {
  const channels = /^#(..)(..)(..)$/.exec(colour)?.slice(1) ?? [];
  const [red = 0, green = 0, blue = 0] = channels.map((hex) => Number.parseInt(hex, 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "#1c2423" : "#ffffff";
}

function Die({ look: { pips = 1, faces = 6, colour = "#f7f3e8" } }: { look: Look }) {
  const cells = faces <= PIPS.length ? PIPS[pips - 1] : undefined;
  return (
    <svg class="face die" viewBox="0 0 60 60" fill={inkOn(colour)} aria-hidden="true">
      <rect x="1" y="1" width="58" height="58" rx="12" fill={colour} stroke="#ffffff40" />
      {cells?.map((cell) => (
        <circle key={cell} cx={16 + (cell % 3) * 14} cy={16 + Math.floor(cell / 3) * 14} r="5.4" />
      ))}
      {!cells && (
        <text x="30" y="41" text-anchor="middle" font-size="30" font-weight="700">
          {pips}
        </text>
      )}
    </svg>
  );
}

/** A piece's picture, as wide as its parent. */
export function Face({ look }: { look: Look }) {
  return <Picture look={look} hash={usePlay().table.layout.module.hash} />;
}

/** The same from the module with that hash, and so not drawn again whenever the table changes. */
export function Picture({ look, hash }: { look: Look; hash: string }) {
  const { kind, image, under, parts, width, height, angle } = look;
  const style = { "--shape": width / height, rotate: angle && `${angle}deg` };
  if (!image && !parts)
    return kind === "die" ? <Die look={look} /> : <span class="face card" style={style} />;
  const picture = (path: string, name: string) => (
    <Img class={name} style={style} hash={hash} path={path} />
  );
  return (
    <>
      {parts ? <Layers look={look} hash={hash} /> : image && picture(image, `face ${kind}`)}
      {under && picture(under, "underside")}
    </>
  );
}
