/** The second half of a double click does nothing, if the first did something at the table. */
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../net/session";

const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 300;

/** What is meant to be pressed many times. */
const REPEATING = ".stepper";

interface Click {
  target: EventTarget | null;
  time: number;
  /** Whether it sent an action. */
  hasActed: boolean;
  /** How many menus and dialogs were open before it. */
  dialogs: number;
}

const openDialogs = () => document.querySelectorAll("dialog[open]").length;

export function useSingleClicks(session: Session): void {
  useLayoutEffect(() => {
    let first: Click | undefined;
    let isTouch = false;
    // Not every browser counts taps, so for those the same thing must be hit twice.
    const repeats = ({ detail, target, timeStamp }: MouseEvent, click: Click) =>
      isTouch
        ? click.hasActed && target === click.target && timeStamp - click.time < DOUBLE_TAP_MS
        : detail > 1 &&
          timeStamp - click.time < DOUBLE_CLICK_MS &&
          (click.hasActed || openDialogs() !== click.dialogs);
    const judge = (event: MouseEvent) => {
      const { target, timeStamp: time, detail } = event;
      if (detail === 0 || (target instanceof Element && target.closest(REPEATING))) {
        first = undefined;
      } else if (first && repeats(event, first)) {
        event.stopPropagation();
        event.preventDefault();
      } else {
        first = { target, time, hasActed: false, dialogs: openDialogs() };
      }
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener(
      "pointerdown",
      ({ pointerType }) => {
        isTouch = pointerType === "touch";
      },
      options,
    );
    addEventListener("click", judge, options);
    const unsubscribe = session.subscribe(({ type }) => {
      if (type === "sent" && first) first.hasActed = true;
    });
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, [session]);
}
