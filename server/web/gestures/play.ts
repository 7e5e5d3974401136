import type { Entry, Sheet, Subject } from "../menus/entry";
import type { Action } from "../protocol";
import type { Load } from "../state/drop";
import type { Table } from "../state/table";
import type { Carrying } from "./carrying";
import type { Desk } from "./desk";
import type { Picker } from "./picker";
import type { Windows } from "./windows";

/** What every part of the table's screen can see and do. */
export interface Play {
  table: Table;
  act(action: Action): Promise<boolean>;
  /** Carries out an entry that has an action or a sheet, asking first if it says so. */
  perform(entry: Entry): void;
  openSheet(sheet: Sheet): void;
  openMenu(subject: Subject, event: MouseEvent): void;
  grab(press: PointerEvent, load: Load): void;
  picker: Picker;
  desk: Desk;
  windows: Windows;
  carrying: Carrying;
  lifted?: Load;
  /** The pointer holds the lifted load. */
  dragging?: boolean;
  /** The zone that the lifted load is over. */
  over?: string;
}
