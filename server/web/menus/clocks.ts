/** What a player can do with clocks that no rules run. */
import { isTicking } from "../state/clock";
import { seatName } from "../state/names";
import { canAct, type Table } from "../state/table";
import { t } from "../text";
import { type Entry, offered, submenu } from "./entry";

const seatsWithClocks = (table: Table) =>
  table.layout.clocks && canAct(table)
    ? table.layout.seats
        .map(({ id }) => id)
        .filter((id) => table.view.seats[id]?.clock !== undefined)
    : [];

/** The button beside the prompt, for whoever is on the clock. */
export function passClockEntry(table: Table): Entry | false {
  const seats = seatsWithClocks(table);
  const isMine =
    seats.length > 1 && seats.some((seat) => seat === table.me && isTicking(table, seat));
  return isMine && { label: t.rules.passClock, action: { action: "clock", do: "next" } };
}

export function clocksEntry(table: Table): Entry | false {
  const seats = seatsWithClocks(table);
  const starts = seats.map(
    (seat): Entry => ({
      label: t.rules.startClock(seatName(table, seat)),
      action: { action: "clock", do: "start", seat },
      disabled: isTicking(table, seat),
    }),
  );
  const runs = seats.some((seat) => isTicking(table, seat));
  return submenu(
    t.rules.clocks,
    offered(
      runs && { label: t.rules.pauseClocks, action: { action: "clock", do: "pause" } },
      ...starts,
    ),
  );
}
