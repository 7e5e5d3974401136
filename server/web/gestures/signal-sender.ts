import type { Session } from "../net/session";
import type { Signal } from "../types";

/** Well within the 40 signals a second that the server passes on. */
const PAUSE_MS = 40;
/** A hand that holds still must say so, or the server lets go of its pieces. */
const REMINDER_MS = 3000;

/** Tells the others what this player's hand does. Of signals in quick succession the last counts. */
export class SignalSender {
  private waiting?: Signal;
  private pause?: ReturnType<typeof setTimeout>;
  private reminder?: ReturnType<typeof setTimeout>;
  private busy = false;

  constructor(private readonly session: Session) {}

  /** A cursor is not told while a drag or a ruler is. */
  show(signal: Signal): void {
    if (this.busy && signal.kind === "cursor") return;
    this.busy = signal.kind !== "cursor";
    this.waiting = signal;
    if (!this.pause) this.send();
  }

  /** Ends a drag or a ruler. */
  rest(): void {
    this.end("rest");
  }

  /** The cursor has left the table, which matters only if it holds nothing. */
  leave(): void {
    if (!this.busy) this.end("away");
  }

  private end(kind: "rest" | "away"): void {
    clearTimeout(this.reminder);
    this.waiting = undefined;
    this.busy = false;
    this.session.signal({ kind });
  }

  private send(): void {
    const signal = this.waiting;
    this.waiting = this.pause = undefined;
    if (!signal) return;
    this.session.signal(signal);
    this.pause = setTimeout(() => this.send(), PAUSE_MS);
    clearTimeout(this.reminder);
    if (this.busy) this.reminder = setTimeout(() => this.show(signal), REMINDER_MS);
  }
}
