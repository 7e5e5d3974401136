/** What lies over the table in the editor: an outline to take hold of for each thing. */
import { useMemo } from "preact/hooks";
import { overlaps, type Point } from "../../state/camera";
import { cellPath } from "../../state/grid";
import { faceLook } from "../../state/looks";
import { spritesOf } from "../../state/scene";
import { isPile, type Table } from "../../state/table";
import { Picture } from "../../table/Face";
import { pin, place } from "../../table/surface/place";
import type { Box } from "../../types";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { sightOf } from "../module/sight";
import { cornerOf, geometryOf, type Thing } from "../module/things";
import { w } from "../text";
import type { Arranger } from "./arranger";
import { labelled } from "./labels";

const CORNERS = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x, y })));
/** Among more pieces than this in view, only the selected have outlines. */
const MOST_PIECES = 400;

export const polygon = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");

export function Ghost({ table, id }: { table: Table; id: string }) {
  return (
    <span class="lifted-piece">
      <Picture look={faceLook(table, id)} hash={table.layout.module.hash} />
    </span>
  );
}

/** A grid's cells or a region's border, which stretch with its box. */
function Lines({ thing: { kind, element, points, box } }: { thing: Thing }) {
  return useMemo(() => {
    const { x, y } = cornerOf(box);
    return (
      points && (
        <svg
          viewBox={`${x} ${y} ${box.width} ${box.height}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          {kind === "grid" ? (
            <path d={cellPath(geometryOf(element), points)} />
          ) : (
            <polygon points={polygon(points)} />
          )}
        </svg>
      )
    );
  }, [points]);
}

interface HandleProps {
  thing: Thing;
  box: Box;
  table: Table;
  arranger: Arranger;
  /** The table has not yet been drawn with the piece here. */
  isAhead: boolean;
  /** How many pixels lower its name stands, if there is room for it. */
  nameShift?: number;
  /** Of a spot: a piece stands on it. */
  isTaken: boolean;
}

function Handle({ thing, box, table, arranger, isAhead, nameShift, isTaken }: HandleProps) {
  const { kind, title, id } = thing;
  const isChosen = arranger.chosen.includes(thing);
  const isAlone = isChosen && arranger.chosen.length === 1;
  const zone = kind === "zone" ? table.layout.zones.find((each) => each.id === id) : undefined;
  const sight = zone && sightOf(table, zone);
  // A pile has its count at the top right.
  const corners = CORNERS.filter(({ x, y }) => !(zone && isPile(zone) && x > y));
  return (
    <div
      class={classes("handle", `of-${kind}`, isChosen && "picked", isTaken && "taken")}
      style={place(box)}
    >
      <button
        type="button"
        aria-label={`${title}, ${w.element(kind === "piece" ? "piece" : thing.element.name)}`}
        aria-pressed={isChosen}
        onPointerDown={(press) => arranger.grab(press, thing)}
        onClick={(event) => arranger.pick(thing, event.shiftKey || event.ctrlKey || event.metaKey)}
      >
        <Lines thing={thing} />
        {kind === "piece" && isAhead && <Ghost table={table} id={id} />}
        {(kind === "region" || kind === "spot" || isAlone) && (
          <span
            class={classes("handle-name", nameShift === undefined && !isAlone && "crowded")}
            style={{ "--shift": nameShift ?? 0 }}
          >
            {title}
          </span>
        )}
      </button>
      {sight && sight !== "everyone" && (
        <span class="handle-sight" title={w.sight.of[sight]}>
          <Icon name={sight === "owner" ? "lock" : "hidden"} />
        </span>
      )}
      {isAlone &&
        !["piece", "spot", "region"].includes(kind) &&
        corners.map((corner) => (
          <span
            key={`${corner.x} ${corner.y}`}
            class={classes("corner", corner.x !== corner.y && "rising")}
            style={{ left: `${50 + 50 * corner.x}%`, top: `${50 + 50 * corner.y}%` }}
            onPointerDown={(press) => arranger.resize(press, thing, corner)}
          />
        ))}
    </div>
  );
}

interface HandlesProps {
  arranger: Arranger;
  table: Table;
  inSight: Box;
  scale: number;
  isStale: boolean;
  /** Takes up a piece, to put it down with a click. */
  take(id: string): void;
}

export function Handles({ arranger, table, inSight, scale, isStale, take }: HandlesProps) {
  const { things, chosen, gesture } = arranger;
  const { moves = [], lines = {}, band, outline, carried } = gesture;
  const pieces = things.filter(({ kind, box }) => kind === "piece" && overlaps(box, inSight));
  const shown = [
    ...things.filter(({ kind }) => kind !== "piece"),
    ...(pieces.length > MOST_PIECES ? pieces.filter((each) => chosen.includes(each)) : pieces),
  ];
  const stock = spritesOf(table).filter(
    ({ inRow, buried, look, piece }) => inRow && !buried && look.kind === "token" && piece.id,
  );
  const named = labelled(things, inSight, scale);
  const taken = new Set(pieces.map(({ box }) => polygon([box])));
  const [only] = chosen.length === 1 ? chosen : [];
  const corners =
    only?.kind === "region" && moves.length === 0 ? (outline ?? only.points ?? []) : [];
  return (
    <div class="handles">
      {shown.map((thing) => {
        const move = moves.find((each) => each.thing === thing);
        return (
          <Handle
            key={thing.key}
            {...{ thing, table, arranger }}
            box={move?.box ?? thing.box}
            nameShift={named.get(thing)}
            isTaken={thing.kind === "spot" && taken.has(polygon([thing.box]))}
            isAhead={move !== undefined || (isStale && pieces.length < 100)}
          />
        );
      })}
      {stock
        .slice(0, MOST_PIECES)
        .map(({ piece: { id = "", handle }, look: { title, width, height }, x, y }) => (
          <div key={handle} class="handle of-piece" style={place({ x, y, width, height })}>
            <button
              type="button"
              aria-label={w.labels.place(title)}
              onPointerDown={(press) => arranger.carry(press, id, { x, y, width, height })}
              onClick={() => take(id)}
            />
          </div>
        ))}
      {only &&
        corners.map((corner, index) => (
          <span key={index} class="pinned" style={pin(corner)}>
            <span class="corner" onPointerDown={(press) => arranger.bend(press, only, index)} />
          </span>
        ))}
      {carried && (
        <div class="handle picked" style={place(carried.box)}>
          <Ghost table={table} id={carried.id} />
        </div>
      )}
      {band && <div class="band" style={place(band)} />}
      <svg class="guides" aria-hidden="true">
        {outline && <polygon points={polygon(outline)} />}
        {lines.x !== undefined && (
          <path d={`M${lines.x} ${cornerOf(inSight).y}v${inSight.height}`} />
        )}
        {lines.y !== undefined && (
          <path d={`M${cornerOf(inSight).x} ${lines.y}h${inSight.width}`} />
        )}
      </svg>
    </div>
  );
}
