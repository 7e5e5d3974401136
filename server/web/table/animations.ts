/** The animations of things that stay where they are: flips, turns, shuffles and rolls. */
import { endElement, pieceElement } from "../gestures/places";
import type { Line } from "../protocol";
import { flippedPieces, flippedStacks, rotatedPieces, shuffledPiles } from "../state/effects";
import { isRotor } from "../state/grid";
import { rolledDice } from "../state/movements";
import type { Table } from "../state/table";

const FLIP_MS = 220;
const TURN_MS = 150;
const ROLL_MS = 420;
const RIFFLE_MS = 480;
const RIFFLED_CARDS = 4;

const ROLL = [
  { rotate: "-400deg", scale: 1.1, translate: "-45% -30%" },
  { rotate: "-120deg", scale: 1.4, translate: "-10% -35%" },
  { rotate: "0deg" },
];

/** A copy of a picture that lies over it while its animation lasts. */
function double(face: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  const copy = face.cloneNode(true) as Element;
  copy.classList.add("double");
  face.parentElement?.append(copy);
  const animation = copy.animate(frames, { ...timing, fill: "both" });
  animation.onfinish = animation.oncancel = () => copy.remove();
}

/** The old side narrows to an edge, from which the new one widens. */
function flip(face: Element | null | undefined): void {
  if (!face) return;
  const edge = { scale: "0 1.1" };
  double(face, [{ scale: 1 }, edge], { duration: FLIP_MS / 2, easing: "ease-in" });
  face.animate([edge, edge, { scale: 1 }], FLIP_MS);
}

function riffle(face: Element | null | undefined): void {
  for (let card = 0; face && card < RIFFLED_CARDS; card++) {
    const way = card % 2 ? -1 : 1;
    const out = { translate: `${way * 55}% -4%`, rotate: `${way * 9}deg` };
    const home = { translate: "0 0", rotate: "0deg" };
    const timing = { duration: RIFFLE_MS / 2, delay: (card * RIFFLE_MS) / 2 / RIFFLED_CARDS };
    double(face, [home, out, home], { ...timing, easing: "ease-in-out" });
  }
}

const faceOf = (holder: Element | null) => holder?.querySelector(":not(.beneath) > .face, .bag");

/** To be called before `after` is drawn, while the old sides still show. */
export function animateInPlace(before: Table, after: Table, lines: Line[]): void {
  for (const die of rolledDice(before, after, lines)) {
    faceOf(pieceElement(die))?.animate(ROLL, { duration: ROLL_MS, easing: "ease-out" });
  }
  for (const piece of flippedPieces(before, after)) flip(faceOf(pieceElement(piece)));
  for (const zone of flippedStacks(before, after)) flip(faceOf(endElement({ zone })));
  for (const zone of shuffledPiles(lines)) riffle(faceOf(endElement({ zone })));
  for (const { handle, degrees } of rotatedPieces(before, after)) {
    if (isRotor(after, after.view.pieces[handle] ?? { zone: "", z: 0 })) continue;
    faceOf(pieceElement(handle))?.animate({ rotate: [`${-degrees}deg`, "0deg"] }, TURN_MS);
  }
}
