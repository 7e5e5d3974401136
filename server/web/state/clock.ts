import type { Table } from "./table";

export function isTicking({ layout, view, mode }: Table, seat: string): boolean {
  if (view.status !== "playing" || mode === "history") return false;
  if (layout.clocks) return view.seats[seat]?.ticking === true;
  return layout.rules?.timing === "simultaneous" ? !view.seats[seat]?.chosen : view.active === seat;
}

/** "4:05" or "1:30:00". It reads 0:00 only when no time at all is left. */
export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number: number) => `${number}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** Clocks that count up stay out of the way until somebody has started one. */
export function showsClocks({ layout, view }: Table): boolean {
  return (
    layout.clocks !== "up" ||
    Object.values(view.seats).some(({ clock, ticking }) => clock || ticking)
  );
}
