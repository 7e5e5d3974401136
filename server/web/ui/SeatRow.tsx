import type { ComponentChildren } from "preact";

interface SeatRowProps {
  title: string;
  mark?: ComponentChildren;
  note?: string;
  /** A QR code, shown beside the rest. */
  code?: ComponentChildren;
  children?: ComponentChildren;
}

/** A seat, or the watchers' place, with what can be done about it. */
export function SeatRow({ title, mark, note, code, children }: SeatRowProps) {
  return (
    <li class={code ? "seat-row with-code" : "seat-row"}>
      {mark ?? <span class="seat-mark" />}
      <span class="seat-row-title">
        <strong>{title}</strong>
        {note && <small class="note">{note}</small>}
      </span>
      <span class="seat-row-offer">{children}</span>
      {code}
    </li>
  );
}
