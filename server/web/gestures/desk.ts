import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../net/session";
import { stillAsked } from "../state/asking";
import type { Point } from "../state/camera";
import { selectable } from "../state/selection";
import { canAct, type Table } from "../state/table";
import { type Held, toolsOf } from "../state/tools";
import type { RelayedSignal } from "../types";
import { SignalSender } from "./signal-sender";

export interface Desk extends Held {
  session: Session;
  signalSender: SignalSender;
  hold(changes: Partial<Held>): void;
  ping(at: Point): void;
  /** Hears this player's own pings as well as the others' signals. */
  onSignal(listener: (signal: RelayedSignal) => void): () => void;
}

export const EMPTY_HANDED = {
  tool: undefined,
  selection: [],
  carried: undefined,
  spread: undefined,
  asking: undefined,
} satisfies Held;

/** The server does not send a seat's signals back, so its own pings go round here. */
function signalling(session: Session) {
  const listeners = new Set<(signal: RelayedSignal) => void>();
  return {
    session,
    signalSender: new SignalSender(session),
    ping({ x, y }: Point) {
      const signal = { kind: "ping", x: Math.round(x), y: Math.round(y) } as const;
      const { seat } = session.state;
      session.signal(signal);
      if (seat) for (const listener of listeners) listener({ ...signal, seat });
    },
    onSignal(listener: (signal: RelayedSignal) => void) {
      const stop = session.onSignal(listener);
      listeners.add(listener);
      return () => {
        stop();
        listeners.delete(listener);
      };
    },
  };
}

export function useDesk(table: Table, session: Session): Desk {
  const [held, setHeld] = useState<Held>(EMPTY_HANDED);
  const signals = useMemo(() => signalling(session), [session]);
  useEffect(() => () => signals.signalSender.rest(), [signals]);
  useEffect(
    () =>
      session.subscribe((event) => {
        const line =
          event.type === "changed" && event.lines.filter(({ say }) => say === "select").at(-1);
        if (line) setHeld((was) => ({ ...was, selection: line.values ?? [] }));
      }),
    [session],
  );
  return useMemo(() => {
    const { tool, thread, carried, spread } = held;
    const isGone = carried && "piece" in carried && !table.view.pieces[carried.piece];
    return {
      ...signals,
      spread,
      thread,
      asking: stillAsked(table, held.asking),
      tool: toolsOf(table).find((offered) => offered === tool),
      selection: selectable(table, held.selection),
      carried: canAct(table) && !isGone ? carried : undefined,
      hold: (changes) =>
        setHeld((was) => ({ ...was, ...("tool" in changes && { thread: undefined }), ...changes })),
    };
  }, [table, held, signals]);
}
