/** Shades and highlights: what lies on a map without being a piece. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { assetUrl } from "../../net/api";
import type { Handle, Highlight, Paint, Shade } from "../../protocol";
import { overlaps } from "../../state/camera";
import { isCovered, type MapZone, mapsOf } from "../../state/maps";
import { type Sprite, spritesOf } from "../../state/scene";
import { piecesIn } from "../../state/table";
import { isShown, sifted } from "../../state/windows";
import type { Box } from "../../types";
import { usePlay } from "../context";
import { pin, place } from "../surface/place";

const HATCH = 8;
const MARKED_MS = 2400;

const corner = ({ x, y, width, height }: Box) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** A drawing as large as the map, in the table's coordinates. */
function Overlay({ map, name, children }: { map: Box; name: string; children: ComponentChildren }) {
  return (
    <svg
      class={`tint ${name}`}
      style={place(map)}
      viewBox={Object.values(corner(map)).join(" ")}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** The attributes that fill and outline a shape, and the pattern that they need. */
function usePaint({
  colour,
  opacity,
  pattern,
  image,
  width = HATCH,
  height = HATCH,
  border,
}: Paint) {
  const { hash } = usePlay().table.layout.module;
  const id = `paint${useId()}`;
  const lines = `M0 ${HATCH}L${HATCH} 0${pattern === "crosses" ? `M0 0L${HATCH} ${HATCH}` : ""}`;
  const tile = (image || pattern) && (
    <pattern id={id} width={width} height={height} patternUnits="userSpaceOnUse">
      {image ? (
        <image href={assetUrl(hash, image)} width={width} height={height} />
      ) : (
        <path d={lines} stroke={colour} stroke-width="1.5" />
      )}
    </pattern>
  );
  const fill = { fill: tile ? `url(#${id})` : (colour ?? "none"), "fill-opacity": opacity / 100 };
  const stroke = border && {
    stroke: border.colour,
    "stroke-width": border.width,
    "stroke-opacity": border.opacity / 100,
  };
  return { id, tile, fill, stroke };
}

function Shading({ shade, map }: { shade: Shade; map: MapZone }) {
  const { table } = usePlay();
  const { id, tile, fill } = usePaint(shade.paint);
  const { border } = shade.paint;
  const areas = piecesIn(table, map.id).flatMap(({ x = 0, y = 0, look = [] }) =>
    look.flatMap((part) =>
      "area" in part && "shade" in part && part.shade === shade.id
        ? { x, y, r: Number(part.area) }
        : [],
    ),
  );
  const discs = (colour: string, grown: number) =>
    areas.map(({ x, y, r }, index) => (
      <circle key={index} cx={x} cy={y} r={Math.max(0, r + grown)} fill={colour} />
    ));
  const boards = table.layout.boards.filter(
    (board) => overlaps(board, map) && (shade.boards?.includes(board.id) ?? true),
  );
  const covered = boards.length > 0 || shade.boards ? boards : [map];
  const whole = corner(map);
  return (
    <Overlay map={map} name="shade">
      {tile}
      <mask id={`${id}-area`}>
        {shade.inverse &&
          covered.map((board) => <rect key={board.id} {...corner(board)} fill="#fff" />)}
        {discs(shade.inverse ? "#000" : "#fff", 0)}
      </mask>
      <rect {...whole} {...fill} mask={`url(#${id}-area)`} />
      {border && (
        <>
          <mask id={`${id}-rim`}>
            {discs("#fff", border.width / 2)}
            {discs("#000", -border.width / 2)}
          </mask>
          <rect
            {...whole}
            fill={border.colour}
            opacity={border.opacity / 100}
            mask={`url(#${id}-rim)`}
          />
        </>
      )}
    </Overlay>
  );
}

function LitRegions({
  highlight,
  map,
  outlines,
}: {
  highlight: Highlight;
  map: MapZone;
  outlines: number[][];
}) {
  const { tile, fill, stroke } = usePaint(highlight.paint);
  return (
    <Overlay map={map} name="lit">
      {tile}
      {outlines.map((points, index) => (
        <polygon
          key={index}
          points={points.join(" ")}
          stroke-linejoin="round"
          {...fill}
          {...stroke}
        />
      ))}
    </Overlay>
  );
}

function LitPiece({ highlight, sprite }: { highlight: Highlight; sprite: Sprite }) {
  const { hash } = usePlay().table.layout.module;
  const { paint, x = 0, y = 0 } = highlight;
  const { image, width = 0, height = 0, opacity } = paint;
  const { tile, fill, stroke } = usePaint({ ...paint, image: undefined });
  const box = { ...sprite.look, x: 0, y: 0 };
  return (
    <svg
      class={`tint ${highlight.for}`}
      style={place({ ...box, x: sprite.x, y: sprite.y }, sprite.angle)}
      viewBox={Object.values(corner(box)).join(" ")}
      aria-hidden="true"
    >
      {tile}
      <rect {...corner(box)} {...fill} {...stroke} />
      {image && (
        <image
          href={assetUrl(hash, image)}
          {...corner({ x, y, width, height })}
          opacity={opacity / 100}
        />
      )}
    </svg>
  );
}

/** The uppermost of the pieces that the latest move took somewhere. */
function useLastMoved(isWanted: boolean): Handle | undefined {
  const { session } = usePlay().desk;
  const [last, setLast] = useState<Handle>();
  useEffect(() => {
    if (!isWanted) return;
    return session.subscribe((event) => {
      if (
        event.type !== "changed" ||
        event.before.status !== "playing" ||
        event.before.pieces === event.after.pieces
      )
        return;
      const moved = Object.entries(event.after.pieces).filter(([handle, { x, y, zone }]) => {
        const was = event.before.pieces[handle];
        return was?.x !== x || was?.y !== y || was?.zone !== zone;
      });
      const [top] = moved.sort(([, a], [, b]) => b.z - a.z);
      if (top) setLast(Number(top[0]));
    });
  }, [session, isWanted]);
  return last;
}

function LitPieces() {
  const { table, desk, windows } = usePlay();
  const { highlights = [] } = table.layout;
  const last = useLastMoved(highlights.some((each) => each.for === "last-moved"));
  if (highlights.length === 0) return null;
  const wanted = new Set([last, ...desk.selection]);
  const sprites = sifted(
    table,
    spritesOf(table).filter(
      ({ piece, heap }) => wanted.has(piece.handle) && !(heap && heap === desk.spread),
    ),
    windows.filters,
  );
  const applies = (highlight: Highlight, index: number, { piece }: Sprite) => {
    if (highlight.map !== piece.zone) return false;
    if (highlight.for === "last-moved") return piece.handle === last && table.mode !== "history";
    const picked = table.view.highlights?.find((lit) => lit.highlight === index)?.pieces;
    return (
      highlight.for === "selection" &&
      desk.selection.includes(piece.handle) &&
      (!highlight.picky || picked?.includes(piece.handle))
    );
  };
  return (
    <>
      {highlights.flatMap((highlight, index) =>
        sprites
          .filter((sprite) => applies(highlight, index, sprite))
          .map((sprite) => (
            <LitPiece
              key={`${index} ${sprite.piece.handle}`}
              highlight={highlight}
              sprite={sprite}
            />
          )),
      )}
    </>
  );
}

/** A ring for a moment, on the spot that the player has asked to see. */
function MarkedSpot() {
  const { goal } = usePlay().windows;
  const [faded, setFaded] = useState(goal);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(goal), MARKED_MS);
    return () => clearTimeout(timer);
  }, [goal]);
  return goal?.marked && goal.at && goal !== faded ? (
    <span class="ping spot" style={pin(goal.at)} />
  ) : null;
}

/** Those under the pieces, or those `over` them. */
export function Tints({ over = false }: { over?: boolean }) {
  const { table, windows } = usePlay();
  const { shades = [], highlights = [] } = table.layout;
  const mapOf = (id: string) =>
    mapsOf(table).find((map) => map.id === id && !isCovered(table, map));
  return (
    <div>
      {highlights.map((highlight, index) => {
        const outlines = over
          ? []
          : (table.view.highlights ?? []).flatMap((lit) =>
              lit.highlight === index && lit.points ? [lit.points] : [],
            );
        const map = outlines.length > 0 && mapOf(highlight.map);
        return (
          map && <LitRegions key={index} highlight={highlight} map={map} outlines={outlines} />
        );
      })}
      {shades.map((shade, index) => {
        const map =
          (shade.over ?? false) === over && isShown(shade, windows.filters) && mapOf(shade.map);
        return map && <Shading key={index} shade={shade} map={map} />;
      })}
      {over && <LitPieces />}
      {over && <MarkedSpot />}
    </div>
  );
}
