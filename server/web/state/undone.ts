/** Which lines of the log an undo has taken back, or would. */
import type { Line } from "../protocol";

export type MarkedLine = Line & { undone?: true };

/** What people say and arrange among themselves, which no undo touches. */
const LASTING = [
  ...["chat", "dice", "undo", "propose", "decline", "swap", "join", "unseat", "takeover"],
  ...["open-save", "note", "seal", "unseal", "delete-note", "clock", "measure"],
];

/** The indexes of what the line at `at` reaches back over. It counts only public lines. */
function reach(log: readonly Line[], at: number): number[] {
  const reached: number[] = [];
  for (let left = log[at]?.values?.[0] ?? 0, index = at - 1; left > 0 && index >= 0; index--) {
    const { say = "", private: isPrivate } = log[index] ?? {};
    if (!isPrivate) left--;
    if (!LASTING.includes(say)) reached.unshift(index);
  }
  return reached;
}

export function markUndone(log: readonly Line[]): MarkedLine[] {
  const undone = new Set(log.flatMap(({ say }, at) => (say === "undo" ? reach(log, at) : [])));
  return log.map((line, at) => (undone.has(at) ? { ...line, undone: true } : line));
}

/** The latest request to undo: how many actions would go, and what this viewer saw of them. */
export function undoRequest(log: readonly Line[]): { actions?: number; lines: Line[] } {
  const at = log.map(({ say, text }) => say === "propose" && text === "undo").lastIndexOf(true);
  const marked = markUndone(log);
  const lines = reach(log, at).flatMap((index) => marked[index] ?? []);
  return { actions: log[at]?.count, lines: lines.filter(({ undone }) => !undone) };
}
