/** Moves the keyboard's focus among the things on the table and in the hand. */
import { useEffect } from "preact/hooks";
import type { Point } from "../state/camera";
import { nearest, neighbour } from "../state/neighbours";
import type { Box } from "../types";
import { pieceElement, screenBox } from "./places";

/** Unless a move names it or it is spread out, a piece is reached through its cell or the top of its heap. */
const STOPS = "button:not(:is(.in-cell, .buried):not(.offered, .laid-out), .grip)";
const AREAS = ".world, .hands";

const stopsIn = (area: Element | null) => [...(area?.querySelectorAll<HTMLElement>(STOPS) ?? [])];

export function focusOn(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
}

/** Whether the focus is on the table or in the hand, where the arrow keys move it. */
export const isAtTable = () => document.activeElement?.closest(AREAS) != null;

/** Follows a piece on a grid to the cell that it now tops. */
export function followPiece(handle: number): void {
  focusOn(document.querySelector<HTMLElement>(`[data-top="${handle}"]`));
}

export function enter(area: ".world" | ".hands"): void {
  const stops = stopsIn(document.querySelector(area));
  focusOn(stops.find((stop) => stop.closest(".offered")) ?? stops[0]);
}

export function step(way: Point): void {
  const from = document.activeElement;
  if (!from?.matches("button")) {
    enter(".world");
    return;
  }
  const stops = stopsIn(from.closest(AREAS));
  focusOn(stops[neighbour(stops.map(screenBox), screenBox(from), way)]);
}

/** Goes round what the rules offer, or without such offers round everything. */
export function cycle(by: 1 | -1): void {
  const all = [...document.querySelectorAll(AREAS)].flatMap(stopsIn);
  const offered = all.filter((stop) => stop.closest(".offered"));
  const stops = offered.length > 0 ? offered : all;
  const at = stops.indexOf(document.activeElement as HTMLElement);
  focusOn(stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length));
}

interface Mark {
  element: HTMLElement;
  area: Element | null;
  box: Box;
}

/** The same element, the same piece in its new place, or whatever is nearest to where it was. */
function successor({ element, area, box }: Mark): HTMLElement | undefined {
  if (element.isConnected) return element;
  const moved = pieceElement(element.dataset.piece ? Number(element.dataset.piece) : undefined);
  if (moved?.matches(STOPS)) return moved;
  const near = area?.isConnected ? stopsIn(area) : [];
  const stops = near.length > 0 ? near : stopsIn(document.querySelector(".world"));
  return stops[nearest(stops.map(screenBox), box)];
}

/** Keeps a player at the keyboard in their place when the thing that had the focus is gone. */
export function useKeptFocus(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let typing = false;
    let mark: Mark | undefined;
    const note = ({ target: element }: FocusEvent) => {
      const area = element instanceof HTMLElement && element.closest(AREAS);
      if (area) mark = { element, area, box: screenBox(element) };
    };
    const restore = () => {
      if (!typing || document.querySelector("dialog[open]")) return;
      const choice = document.querySelector<HTMLElement>(".choice:not([data-visited])");
      choice?.setAttribute("data-visited", "");
      if (choice) focusOn(choice.querySelector("button"));
      else if (mark && document.activeElement === document.body) focusOn(successor(mark));
    };
    const setTyping = (event: Event) => {
      typing = event.type === "keydown";
    };
    addEventListener("keydown", setTyping, options);
    addEventListener("pointerdown", setTyping, options);
    addEventListener("focusin", note, options);
    const observer = new MutationObserver(restore);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
}
