import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Drag } from "../gestures/drag";
import { endElement, screenBox, tableOnScreen } from "../gestures/places";
import type { Session } from "../net/session";
import type { Look } from "../state/looks";
import { type Movement, movementsBetween } from "../state/movements";
import { spinsBetween } from "../state/spins";
import type { Box } from "../types";
import { classes } from "../ui/hooks";
import { animateInPlace } from "./animations";
import { usePlay } from "./context";
import { Face } from "./Face";
import { place } from "./surface/place";
import { showSpin } from "./turning";

const FLIGHT_MS = 170;
const STAGGER_MS = 25;

interface Flight extends Movement {
  key: number;
  start: Box;
  delay: number;
}

let flightsSoFar = 0;

/** A piece's own box, or one of its size in the middle of its zone. */
function boxAt(element: HTMLElement, look: Look): Box {
  const box = screenBox(element);
  if (element.dataset.piece) return box;
  const scale = Math.min(tableOnScreen().scale, box.height / look.height);
  return { ...box, width: look.width * scale, height: look.height * scale };
}

function frame({ x, y, width, height }: Box) {
  return { transform: `translate(${x - width / 2}px, ${y - height / 2}px)`, width: `${width}px` };
}

/** Where a piece is that this player has just let go, or that another is seen to carry. */
function boxAloft({ from }: Movement, drag: Drag | undefined): Box | undefined {
  const borne = document.querySelector(`[data-borne="${from.piece}"]`);
  if (borne) return screenBox(borne);
  if (!drag?.dropped) return undefined;
  const own = drag.pieces.find(({ handle }) => handle !== undefined && handle === from.piece)?.box;
  if (own) return { ...own, x: drag.box.x + own.x, y: drag.box.y + own.y };
  return drag.origin === from.zone ? drag.box : undefined;
}

/** The pieces are drawn once, and a move of the pointer only shifts them all. */
function Load({ drag: { pieces, box, dropped } }: { drag: Drag }) {
  const pictures = useMemo(
    () =>
      pieces.map(({ handle, look, box: own, angle }) => (
        <span
          key={handle}
          style={place({ ...own, x: own.x + box.width / 2, y: own.y + box.height / 2 }, angle)}
        >
          <Face look={look} />
        </span>
      )),
    [pieces],
  );
  return (
    <div class={classes("flying load", !dropped && "held")} style={place(box)}>
      {pictures}
    </div>
  );
}

function Flying({ flight, landed }: { flight: Flight; landed(): void }) {
  const ref = useRef<HTMLDivElement>(null);
  const takeOff = () => {
    const goal = endElement(flight.to);
    if (!goal || !ref.current) return landed();
    const frames = [frame(flight.start), frame(boxAt(goal, flight.look))];
    const { delay } = flight;
    const timing = { duration: FLIGHT_MS, delay, easing: "ease-out", fill: "both" } as const;
    ref.current.animate(frames, timing).onfinish = landed;
    if (goal.dataset.piece) goal.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
  };
  // The parts of the screen draw a patch one after another. By the next frame the goal is there.
  useLayoutEffect(() => {
    requestAnimationFrame(takeOff);
  }, []);
  return (
    <div ref={ref} class="flying">
      <Face look={flight.look} />
    </div>
  );
}

/** The layer above the table: the load being dragged, and pieces on their way somewhere. */
export function Motion({ session, drag }: { session: Session; drag: Drag | undefined }) {
  const { table } = usePlay();
  const [flights, setFlights] = useState<Flight[]>([]);
  const latest = useRef({ table, drag });
  latest.current = { table, drag };

  // A patch is announced before it is drawn, so the pieces can be measured where they were.
  useLayoutEffect(
    () =>
      session.subscribe((event) => {
        if (event.type !== "changed" || document.hidden) return;
        if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
        const { table, drag } = latest.current;
        if (table.mode === "history") return;
        const before = { ...table, view: event.before };
        const after = { ...table, view: event.after };
        animateInPlace(before, after, event.lines);
        const spins = spinsBetween(before, after, event.lines);
        for (const spin of spins) showSpin(after, spin);
        const spun = spins.flatMap(({ pieces }) => pieces);
        const fresh = movementsBetween(before, after, event.lines).flatMap((movement, index) => {
          if (movement.to.piece !== undefined && spun.includes(movement.to.piece)) return [];
          const source = endElement(movement.from);
          const aloft = boxAloft(movement, drag);
          const start = aloft ?? (source && boxAt(source, movement.look));
          const delay = aloft ? 0 : index * STAGGER_MS;
          return start ? { ...movement, key: flightsSoFar++, start, delay } : [];
        });
        if (fresh.length > 0) setFlights((flying) => [...flying, ...fresh]);
      }),
    [session],
  );

  return (
    <div class="motion" aria-hidden="true">
      {flights.map((flight) => (
        <Flying
          key={flight.key}
          flight={flight}
          landed={() => setFlights((flying) => flying.filter((other) => other !== flight))}
        />
      ))}
      {drag?.snap && <div class="snap" style={frame(drag.snap)} />}
      {drag && <Load drag={drag} />}
    </div>
  );
}
