/** Narrows the server's list of moves down to one, click by click. It knows no game. */
import type { Action, Move, TargetId } from "../protocol";
import type { Point } from "./camera";

/** A move in the making. */
export interface Picking {
  clicks: TargetId[];
  /** The name of the move that now needs a place on the table. */
  placing?: string;
  /** The place, once it is given and a choice or a direction is still missing. */
  spot?: Point;
}

/** What a gesture leads to. With an `action`, `picking` is what remains if the server refuses. */
export interface Step {
  picking: Picking;
  action?: Action;
}

export const NOTHING: Picking = { clicks: [] };

/** A move that marks a run from one of its two clicks to the other is also made from its far end. */
export function fromEitherEnd(moves: Move[]): Move[] {
  const runs = moves.filter(
    ({ clicks, marks }) =>
      clicks.length === 2 && marks?.[0] === clicks[0] && marks?.at(-1) === clicks[1],
  );
  return [...moves, ...runs.map((move) => ({ ...move, clicks: [...move.clicks].reverse() }))];
}

const continuing = (moves: Move[], clicks: TargetId[]) =>
  moves.filter((move) =>
    clicks.every((target, index) =>
      move.any_order ? move.clicks.includes(target) : move.clicks[index] === target,
    ),
  );

/** The moves that need no further click. */
export const completed = (moves: Move[], clicks: TargetId[]) =>
  continuing(moves, clicks).filter((move) => move.clicks.length === clicks.length);

/** What can be clicked next. */
export function offers(moves: Move[], clicks: TargetId[]): Set<TargetId> {
  const next = (move: Move) =>
    move.any_order
      ? move.clicks.filter((target) => !clicks.includes(target))
      : (move.clicks[clicks.length] ?? []);
  return new Set(continuing(moves, clicks).flatMap(next));
}

/** In real time the moves change under the player's hand. What still leads to one is kept. */
export function stillOpen(moves: Move[], picking: Picking): Picking {
  const open = continuing(moves, picking.clicks);
  return open.some(({ name }) => name === (picking.placing ?? name)) ? picking : NOTHING;
}

/** Degrees clockwise from straight up. */
export function bearing(from: Point, to: Point): number {
  return (Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI) + 360) % 360;
}

/** A point for a move to anywhere: its place, or after that the point to which it is turned. */
export function placed({ clicks, spot }: Picking, move: Move, point: Point): Step {
  const picking = { clicks, placing: move.name };
  const { x, y } = spot ?? point;
  const action = { action: "play", move: move.name, x: Math.round(x), y: Math.round(y) } as const;
  if (move.angle === undefined) return { picking, action };
  if (!spot) return { picking: { ...picking, spot: point } };
  return { picking, action: { ...action, angle: bearing(spot, point) } };
}

/** Plays a move as it is listed, with the place that the rules suggest. */
export function asListed({ name, x, y, angle }: Move): Step {
  return { picking: NOTHING, action: { action: "play", move: name, x, y, angle } };
}

export function chosen({ clicks, spot }: Picking, move: Move): Step {
  if (move.x === undefined) return asListed(move);
  return spot ? placed({ clicks }, move, spot) : { picking: { clicks, placing: move.name } };
}

/** The move that these clicks leave, if they leave no choice. */
export function onlyMove(moves: Move[], clicks: TargetId[]): Move | undefined {
  const [move, ...others] = continuing(moves, clicks);
  return others.length === 0 && move?.clicks.length === clicks.length ? move : undefined;
}

/** A choice of several things in any order waits for its button, so that it can still be changed. */
function advanced(moves: Move[], picking: Picking): Step {
  const move = onlyMove(moves, picking.clicks);
  return move && !move.any_order ? chosen(picking, move) : { picking };
}

function offered(moves: Move[], clicks: TargetId[], targets: TargetId[]) {
  const next = offers(moves, clicks);
  return targets.find((target) => next.has(target));
}

function askWhy(clicks: TargetId[], [target]: TargetId[]): Step {
  if (target === undefined) return { picking: NOTHING };
  return { picking: NOTHING, action: { action: "play", clicks: [...clicks, target] } };
}

/** A click goes on, takes the last one back, begins anew, or has the server say why it cannot. */
export function clicked(moves: Move[], { clicks }: Picking, targets: TargetId[]): Step {
  const next = offered(moves, clicks, targets);
  if (next) return advanced(moves, { clicks: [...clicks, next] });
  if (clicks.length > 0 && continuing(moves, clicks).every((move) => move.any_order))
    return { picking: { clicks: clicks.filter((target) => !targets.includes(target)) } };
  if (targets.includes(clicks.at(-1) ?? "")) return { picking: { clicks: clicks.slice(0, -1) } };
  const first = offered(moves, [], targets);
  return first ? advanced(moves, { clicks: [first] }) : askWhy(clicks, targets);
}

/** The first click of a drag, or undefined when no move takes these targets anywhere. */
export function lifted(moves: Move[], targets: TargetId[]): Picking | undefined {
  const travelling = moves.filter(
    ({ clicks, x, any_order }) => (clicks.length > 1 && !any_order) || x !== undefined,
  );
  const first = offered(travelling, [], targets);
  return first === undefined ? undefined : { clicks: [first] };
}

/** The end of a drag that began with `picking`. */
export function dropped(moves: Move[], picking: Picking, targets: TargetId[], spot: Point): Step {
  const { clicks } = picking;
  const next = offered(moves, clicks, targets);
  if (targets.includes(clicks[0] ?? "")) return { picking };
  if (next) return advanced(moves, { clicks: [...clicks, next], spot });
  const anywhere = completed(moves, clicks).some(({ x }) => x !== undefined);
  return anywhere ? advanced(moves, { clicks, spot }) : askWhy(clicks, targets);
}
