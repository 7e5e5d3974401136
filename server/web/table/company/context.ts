import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Call } from "../../call/call";
import type { Session } from "../../net/session";
import type { Mode } from "../../state/table";
import type { Replay, Rewind } from "./replay";

export interface HeldSeat {
  seat: string;
  /** Whether the table is waiting for it. */
  urgent: boolean;
}

/** The seats that one browser holds, of which it shows one. */
export interface HotSeat {
  session: Session;
  held: HeldSeat[];
  /** Whether the seat shown has changed, and its player has yet to say that they alone look. */
  curtain: boolean;
  raise(): void;
  turnTo(seat: string): void;
  takeAlso(seat: string, invite: string, name: string): void;
  /** The key of each seat held. */
  keys: Record<string, string>;
}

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
