import type { Note } from "../protocol";
import type { Table } from "./table";

export const NOTE_KINDS = ["public", "private", "sealed"] as const;

export type NoteKind = (typeof NOTE_KINDS)[number];

export type NumberedNote = Note & { number: number };

/** A note that is being written. With `note`, it replaces that one as it was at `revision`. */
export interface NoteDraft {
  kind: NoteKind;
  title: string;
  text: string;
  note?: number;
  revision?: number;
}

const TITLE_BYTES = 200;
const TEXT_BYTES = 4000;

const sizeOf = (text: string) => new TextEncoder().encode(text).length;

export const isTooLong = ({ title, text }: NoteDraft) =>
  sizeOf(title.trim()) > TITLE_BYTES || sizeOf(text) > TEXT_BYTES;

/** Revealed notes stay among the sealed ones. */
export function notesOf({ view }: Pick<Table, "view">, kind: NoteKind): NumberedNote[] {
  return Object.entries(view.notes ?? {})
    .map(([number, note]) => ({ ...note, number: Number(number) }))
    .filter((note) => (note.kind === "revealed" ? "sealed" : note.kind) === kind);
}

export const hasNotes = ({ view }: Pick<Table, "view">) => Object.keys(view.notes ?? {}).length > 0;
