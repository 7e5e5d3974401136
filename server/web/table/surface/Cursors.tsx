import { useLayoutEffect, useState } from "preact/hooks";
import { pieceElement } from "../../gestures/places";
import type { Handle } from "../../protocol";
import type { Point } from "../../state/camera";
import { lyingLook } from "../../state/looks";
import { seatColour, shortName } from "../../state/names";
import { boxOf } from "../../state/scene";
import { placeOf } from "../../state/selection";
import { type Gesture, type Gestures, heard, settled } from "../../state/signals";
import { pieceOf, zoneOf } from "../../state/table";
import type { RelayedSignal } from "../../types";
import { SeatMark } from "../../ui/SeatMark";
import { usePlay } from "../context";
import { Face } from "../Face";
import { type Lens, pin, place } from "./place";
import { Ruler } from "./Ruler";

/** A seat that has been silent for this long has let go, and its cursor is put away. */
const SILENCE_MS = 10_000;
const PING_MS = 2400;

function useSignals() {
  const { desk } = usePlay();
  const [gestures, setGestures] = useState<Gestures>({});
  const [pings, setPings] = useState<RelayedSignal[]>([]);
  useLayoutEffect(() => {
    const silences = new Map<string, ReturnType<typeof setTimeout>>();
    const hear = (signal: RelayedSignal) => setGestures((was) => heard(was, signal));
    const stopSignals = desk.onSignal((signal) => {
      const { kind, seat } = signal;
      if (kind === "ping") {
        setPings((shown) => [...shown.filter((ping) => ping.seat !== seat), signal]);
        setTimeout(() => setPings((shown) => shown.filter((ping) => ping !== signal)), PING_MS);
        return;
      }
      hear(signal);
      clearTimeout(silences.get(seat));
      silences.set(
        seat,
        setTimeout(() => hear({ kind: "away", seat }), SILENCE_MS),
      );
    });
    const stopChanges = desk.session.subscribe((event) => {
      if (event.type !== "changed") return;
      const hasMoved = (piece: Handle) => event.before.pieces[piece] !== event.after.pieces[piece];
      setGestures((was) => settled(was, hasMoved));
    });
    return () => {
      stopSignals();
      stopChanges();
    };
  }, [desk.session]);
  return { gestures, pings };
}

function Name({ seat }: { seat: string }) {
  const { table } = usePlay();
  return (
    <span class="name">
      <SeatMark seats={table.layout.seats} seat={seat} />
      {shortName(table, seat)}
    </span>
  );
}

/** A piece in another player's hand. Where it lies, it fades. */
function Carried({ handle, by, lens }: { handle: Handle; by: Point; lens: Lens }) {
  const { table } = usePlay();
  useLayoutEffect(() => {
    const fading = pieceElement(handle)?.animate({ opacity: 0.25 }, { fill: "forwards" });
    return () => fading?.cancel();
  }, [handle]);
  const piece = pieceOf(table, handle);
  const zone = piece && zoneOf(table, piece.zone);
  if (!piece || !zone) return null;
  const home = placeOf(table, handle) ?? boxOf(table, zone);
  const look = lyingLook(table, piece);
  const centre = lens({ x: home.x + by.x, y: home.y + by.y });
  return (
    <span class="borne" style={place({ ...look, ...centre }, piece.angle)} data-borne={handle}>
      <Face look={look} />
    </span>
  );
}

interface CursorsProps {
  lens: Lens;
  /** Whether lengths are drawn true, so that a ruler makes sense. */
  rulers: boolean;
}

function Hand({ seat, gesture, lens, rulers }: CursorsProps & { seat: string; gesture: Gesture }) {
  const { cursor, carried, ruler, threading } = gesture;
  return (
    <div style={{ "--seat": seatColour(usePlay().table, seat) }}>
      {carried?.pieces.map((handle) => (
        <Carried key={handle} handle={handle} by={carried.by} lens={lens} />
      ))}
      {ruler && rulers && <Ruler ends={ruler} lens={lens} threading={threading} />}
      <span class="cursor" style={pin(lens(cursor))}>
        <svg class="arrow" viewBox="0 0 18 20" aria-hidden="true">
          <path d="M1 1l15 9-7 2-4 7z" />
        </svg>
        <Name seat={seat} />
      </span>
    </div>
  );
}

/** The other players' cursors, with what they carry, and everybody's pings. */
export function Cursors({ lens, rulers }: CursorsProps) {
  const { table } = usePlay();
  const { gestures, pings } = useSignals();
  return (
    <div class="cursors" aria-hidden="true">
      {Object.entries(gestures).map(([seat, gesture]) => (
        <Hand key={seat} seat={seat} gesture={gesture} lens={lens} rulers={rulers} />
      ))}
      {pings.map(({ seat, x = 0, y = 0 }) => (
        <span
          key={`${seat} ${x} ${y}`}
          class="ping"
          style={{ ...pin(lens({ x, y })), "--seat": seatColour(table, seat) }}
        >
          <Name seat={seat} />
        </span>
      ))}
    </div>
  );
}
