import type { Patch, View } from "../protocol";

const LOG_LINES = 200;

function merge<T>(entries: Record<string, T>, changes?: Record<string, T | null>) {
  if (!changes) return entries;
  const merged = { ...entries };
  for (const [key, entry] of Object.entries(changes)) {
    if (entry === null) delete merged[key];
    else merged[key] = entry;
  }
  return merged;
}

/** Leaves `view` as it is. Whatever the patch does not touch keeps its identity. */
export function applyPatch(view: View, patch: Patch): View {
  const { sketches, notes, ...rest } = patch;
  return {
    ...view,
    ...rest,
    ...(sketches && { sketches: merge(view.sketches ?? {}, sketches) }),
    ...(notes && { notes: merge(view.notes ?? {}, notes) }),
    seats: merge(view.seats, patch.seats),
    tracks: merge(view.tracks, patch.tracks),
    zones: merge(view.zones, patch.zones),
    pieces: merge(view.pieces, patch.pieces),
    log: patch.log ? [...view.log, ...patch.log].slice(-LOG_LINES) : view.log,
  };
}
