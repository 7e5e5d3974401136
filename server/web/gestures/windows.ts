import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchMenu } from "../net/api";
import { recall, remember } from "../net/memory";
import type { Session } from "../net/session";
import type { Offer } from "../protocol";
import type { Point } from "../state/camera";
import { canAct, type Table } from "../state/table";
import { type Filters, mayOpen, type Pane } from "../state/windows";

/** Where a camera is asked to go. Each wish is a new object. */
export interface Goal {
  map: string;
  at?: Point;
  scale?: number;
  /** The point gets a ring for a moment. */
  marked?: boolean;
  /** It is for the window beside the main one. */
  beside?: boolean;
}

/** How this player has arranged the table for themselves. */
export interface Arrangement {
  panes: Pane[];
  /** The part of the width that they take. */
  share: number;
  filters: Filters;
  /** The map in the main window. */
  shown?: string;
  goal?: Goal;
  /** The folder at which the palette is open. */
  palette?: string;
}

export interface Windows extends Arrangement {
  /** Whether there is room beside the main map. */
  isWide: boolean;
  /** The game's buttons as they last stood, if it has toolbars. */
  offers: Offer[];
  arrange(change: (was: Arrangement) => Partial<Arrangement>): void;
}

const WIDE = "(min-width: 1100px) and (min-height: 600px)";
const USUAL_SHARE = 0.42;
/** How long the table must be still before its buttons are asked for again. */
export const SETTLE_MS = 200;

function useWide(): boolean {
  const query = useMemo(() => matchMedia(WIDE), []);
  const [isWide, setWide] = useState(query.matches);
  useEffect(() => {
    const measure = () => setWide(query.matches);
    query.addEventListener("change", measure);
    return () => query.removeEventListener("change", measure);
  }, [query]);
  return isWide;
}

const NO_OFFERS: Offer[] = [];

function useOffers(table: Table, key: string | undefined): Offer[] {
  const [offers, setOffers] = useState(NO_OFFERS);
  const asks = key && canAct(table) && table.layout.toolbars && table.layout.buttons;
  useEffect(() => {
    if (!asks) return;
    let wanted = true;
    const take = (fresh: Offer[]) =>
      wanted && setOffers((was) => (JSON.stringify(was) === JSON.stringify(fresh) ? was : fresh));
    // The buttons stay as they are while the server is away; a click then says so.
    const ask = () => fetchMenu(table.layout.id, key, {}).then(take, () => {});
    const timer = setTimeout(ask, offers === NO_OFFERS ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asks, key, table.view]);
  return asks ? offers : NO_OFFERS;
}

export function useWindows(table: Table, session: Session): Windows {
  const [id, seat] = [table.layout.id, table.me ?? ""];
  const [state, setState] = useState<Arrangement>(() => ({
    panes: [],
    share: USUAL_SHARE,
    filters: {},
    ...recall(id).windows[seat],
  }));
  const isWide = useWide();
  const offers = useOffers(table, session.state.key ?? undefined);
  const { panes, share } = state;
  useEffect(() => {
    if (panes.length > 0 || recall(id).windows[seat])
      remember(id, ({ windows }) => ({ windows: { ...windows, [seat]: { panes, share } } }));
  }, [panes, share]);
  return useMemo(
    () => ({
      ...state,
      panes: isWide ? panes.filter((pane) => mayOpen(table, pane)) : [],
      isWide,
      offers,
      arrange: (change) => setState((was) => ({ ...was, ...change(was) })),
    }),
    [state, isWide, offers, table.layout, table.me],
  );
}
