import type { LookPart, Move, Piece, Zone } from "../protocol";
import { t } from "../text";
import type { Component } from "../types";
import { countIn, pieceOf, piecesIn, type Table, zoneOf } from "./table";

/** How to draw a piece. A die without pictures has `pips` and no `image`. */
export interface Look {
  kind: Component["kind"];
  title: string;
  width: number;
  height: number;
  image?: string;
  /** The other side of a coin or a masked counter, for a viewer who knows it. */
  under?: string;
  /** What is drawn in place of the `image`. */
  parts?: LookPart[];
  /** Degrees clockwise, for a picture that is shown away from its piece. */
  angle?: number;
  pips?: number;
  faces?: number;
  colour?: string;
}

export const POKER_CARD = { width: 126, height: 176 };

export function backLook({ catalogue }: Table, back: string | undefined): Look {
  const picture = back === undefined ? undefined : catalogue.backs[back];
  const { bare, ...shape } = { ...POKER_CARD, ...picture };
  if (bare) return { kind: "token", title: t.table.hiddenPiece, ...shape };
  return { kind: "card", title: t.table.faceDownCard, ...shape };
}

export function faceLook(table: Table, id: string, side = 0): Look {
  const component = table.catalogue.pieces[id];
  if (!component) return backLook(table, undefined);
  const { kind, title, width, height, sides, faces, colour } = component;
  const look = { kind, title, width, height, image: sides?.[side] ?? sides?.[0] };
  if (component.look) return { ...look, parts: component.look };
  return kind === "die" ? { ...look, pips: side + 1, faces, colour } : look;
}

/** The face if the viewer knows it, even when the piece lies face down. */
export function knownLook(table: Table, piece: Piece): Look {
  const { id, side = 0, back } = piece;
  if (!id) return backLook(table, back);
  const look = faceLook(table, id, side);
  if (piece.look) return { ...look, parts: piece.look };
  return look.kind === "coin" ? { ...look, under: faceLook(table, id, 1 - side).image } : look;
}

/** Whether it is the viewer's own and stands like a block: its face to them, its back to the others. */
export const isStanding = ({ me }: Table, { id, down, owner }: Piece) =>
  id !== undefined && down === true && owner === me;

/** The face to read in a menu or the loupe. An owned piece keeps its angle, which may be its strength. */
export function readingLook(table: Table, piece: Piece): Look {
  const look = knownLook(table, piece);
  return piece.owner && piece.angle && look.kind !== "card"
    ? { ...look, angle: piece.angle }
    : look;
}

/** The side that lies uppermost. */
export function lyingLook(table: Table, piece: Piece): Look {
  const known = knownLook(table, piece);
  if (!piece.id || !piece.down || known.kind === "coin" || isStanding(table, piece)) return known;
  const component = table.catalogue.pieces[piece.id];
  const back = backLook(table, piece.back ?? component?.back);
  // Whoever masked a counter, or a card on a map, goes on playing with it.
  const isInPlay = known.kind !== "card" || zoneOf(table, piece.zone)?.map;
  if (component?.traits && isInPlay) return { ...known, under: back.image };
  return back.image ? back : { ...back, width: known.width, height: known.height };
}

export function picturesOf({ image, under, parts }: Look): string[] {
  const drawn = parts?.map((part) => ("image" in part ? part.image : undefined)) ?? [image];
  return [...drawn, under].filter((path) => path !== undefined);
}

/** A piece's title, and the words of its labels. */
export function spokenName({ title, parts = [] }: Pick<Look, "title" | "parts">): string {
  return [
    title,
    ...parts.flatMap((part) => ("text" in part && !part.selected ? part.text : [])),
  ].join(", ");
}

/** The top of a pile, or undefined when it is empty. */
export function topLook(table: Table, zone: Zone): Look | undefined {
  if (countIn(table, zone.id) === 0) return undefined;
  const top = zone.face === "up" ? piecesIn(table, zone.id).at(-1) : undefined;
  if (top) return lyingLook(table, top);
  const back = backLook(table, table.view.zones[zone.id]?.back ?? zone.backs?.[0]);
  const { width = back.width, height = back.height } = zone;
  return back.image ? back : { ...back, width, height };
}

/** One look for each card of another seat's hand. */
export function handLooks(table: Table, zone: string): Look[] {
  return Object.entries(table.view.zones[zone]?.backs ?? {}).flatMap(([back, count]) =>
    Array<Look>(count).fill(backLook(table, back)),
  );
}

/** The piece that a move to anywhere puts down: the one that it shows, or the one clicked. */
export function moveLook(table: Table, { shows, clicks }: Move): Look | undefined {
  const [shown] = shows ?? [];
  if (shown) return faceLook(table, shown.id, shown.side);
  const handle = clicks.find((target) => target.startsWith("#"))?.slice(1);
  const piece = handle === undefined ? undefined : pieceOf(table, Number(handle));
  return piece && lyingLook(table, piece);
}

/** Whether it stacks exactly on others of its sort, as a standing pyramid does. */
export const nests = ({ catalogue }: Table, { id, side }: Piece) =>
  id !== undefined && catalogue.pieces[id]?.nests === true && !side;

/** Whether it has a back, and so can lie unseen in a hand, pile or bag. */
export const canHide = ({ catalogue }: Table, { id }: Piece) =>
  id === undefined || catalogue.pieces[id]?.back !== undefined;

/** An owned piece that is no card would lose its owner and its angle in a hand. */
export const fitsHand = (table: Table, piece: Piece) =>
  canHide(table, piece) && (piece.owner === undefined || knownLook(table, piece).kind === "card");
