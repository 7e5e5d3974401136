import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Outlook, recall, remember } from "../../net/memory";
import type { Table } from "../../state/table";

/**
 * Stores the outlook when the page is left, and gives the stored one to `restore` as soon as there
 * is an outlook: none while the window is unmeasured, nor at a table without maps.
 */
export function useKeptOutlook(
  { layout: { id }, me }: Table,
  outlook: Outlook | undefined,
  restore: (outlook: Outlook) => void,
): void {
  const seat = me ?? "";
  const latest = useRef({ seat, outlook });
  latest.current = { seat, outlook };
  const isReady = outlook !== undefined;

  useLayoutEffect(() => {
    const stored = isReady && recall(id).outlooks[seat];
    if (stored) restore(stored);
  }, [id, isReady]);

  useEffect(() => {
    const store = () => {
      const { seat, outlook } = latest.current;
      if (outlook) remember(id, ({ outlooks }) => ({ outlooks: { ...outlooks, [seat]: outlook } }));
    };
    const listening = new AbortController();
    const { signal } = listening;
    // A phone may discard a hidden page without any further event.
    document.addEventListener("visibilitychange", store, { signal });
    addEventListener("pagehide", store, { signal });
    return () => {
      listening.abort();
      store();
    };
  }, [id]);
}
