import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { recall, remember } from "../net/memory";
import { hasSecrets } from "../state/company";
import { promptOf } from "../state/status";
import type { HotSeat } from "../table/company/context";
import type { Credentials } from "../types";
import { type Approach, claimSeat } from "./admission";
import { Party } from "./party";

/** How long a move stays in view before the table turns to the next seat. */
const LINGER_MS = 500;

export function useHotSeat(known: Approach, credentials: Credentials): HotSeat {
  const { layout } = known;
  const [, setChanges] = useState(0);
  const party = useMemo(
    () => new Party(layout, credentials, () => setChanges((count) => count + 1)),
    [layout, credentials],
  );
  useLayoutEffect(() => () => party.close(), [party]);
  const [{ session, curtain }, setShown] = useState({ session: party.first, curtain: false });

  const { seated } = party;
  const held = seated.flatMap(({ state: { view, seat } }) =>
    view && seat ? { seat, urgent: promptOf({ ...known, view, me: seat }).urgent } : [],
  );
  const turnTo = (seat: string) => {
    const next = party.seated.find(({ state }) => state.seat === seat);
    if (!next || next === session) return;
    remember(layout.id, () => ({ hotSeat: true }));
    setShown({ session: next, curtain: hasSecrets(known) && !recall(layout.id).solo });
  };

  // Where nothing is secret, the table turns by itself to the seat that is to move.
  const isWanted = held.some(({ seat, urgent }) => urgent && seat === session.state.seat);
  const wanted = isWanted ? undefined : held.find(({ urgent }) => urgent)?.seat;
  useEffect(() => {
    if (!wanted || hasSecrets(known) || !recall(layout.id).hotSeat) return;
    const timer = setTimeout(() => turnTo(wanted), LINGER_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const spare = session.state.refusal ? held[0]?.seat : undefined;
  useLayoutEffect(() => {
    if (spare) turnTo(spare);
  }, [spare]);

  const takeAlso = (seat: string, invite: string, name: string) => {
    remember(layout.id, () => ({ hotSeat: true }));
    const status = session.state.view?.status ?? layout.status;
    const added = party.join(claimSeat({ ...layout, status }, seat, invite, name));
    const stop = added.subscribe(() => {
      const { online, refusal } = added.state;
      if (refusal) session.complain(refusal.reason);
      if (refusal || online) stop();
    });
  };
  const keys = Object.fromEntries(seated.map(({ state }) => [state.seat, state.key]));
  const raise = () => setShown({ session, curtain: false });
  return { session, held, curtain, raise, turnTo, takeAlso, keys };
}
