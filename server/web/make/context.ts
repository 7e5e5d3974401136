import { createContext } from "preact";
import { useContext } from "preact/hooks";
import moduleXsd from "../../../schemas/module.xsd";
import type { OptionValues } from "../protocol";
import type { Table } from "../state/table";
import type { Draft } from "./draft/draft";
import type { Preview } from "./draft/preview";
import type { Known } from "./module/names";
import { Schema } from "./xml/schema";
import type { Element } from "./xml/source";

export const schema = new Schema(moduleXsd);

export const TABS = ["table", "pieces", "rules", "source", "play"] as const;

/** What the editor shows: a tab, and in it an element, or a line of a file. */
export interface Place {
  tab: (typeof TABS)[number];
  path?: number[];
  file?: string;
  line?: number;
}

/** What every part of the editor can see and do. */
export interface Editing {
  draft: Draft;
  preview: Preview & { isStale: boolean };
  /** The element of the game at hand, unless the module only borrows its games. */
  game?: Element;
  gameId?: string;
  options: OptionValues;
  /** The game as it begins, for the seat that is being looked through. */
  table?: Table;
  known(): Known | undefined;
  place: Place;
  go(place: Place): void;
  /** Goes to where that tab was left. */
  openTab(tab: Place["tab"]): void;
  choose(options: OptionValues): void;
  /** Runs something that takes a while, and shows it if it fails. */
  attempt(doing: string, job: () => Promise<unknown>): Promise<void>;
  addFiles(files: File[]): void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("useEditing needs an Editor around it");
  return editing;
}
