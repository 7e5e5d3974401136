import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Call } from "../../call/call";
import type { HotSeat } from "../../door/hotseat";
import type { Mode } from "../../state/table";
import type { Replay, Rewind } from "./replay";

/** What outlasts the seat that is shown: the other seats held, and how the table is looked at. */
export interface Company extends HotSeat {
  call: Call;
  replay?: Replay;
  openReplay(rewind: Rewind): void;
  setMode(mode: Mode | undefined): void;
}

export const CompanyContext = createContext<Company | undefined>(undefined);

export function useCompany(): Company {
  const company = useContext(CompanyContext);
  if (!company) throw new Error("useCompany needs a Seated around it");
  return company;
}
