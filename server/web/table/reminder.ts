import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../settings/notifications";
import { currentSettings } from "../settings/settings";
import { alertOf } from "../state/alerts";
import { tableTitle } from "../state/names";
import type { Table } from "../state/table";
import { t } from "../text";
import type { HeldSeat } from "./company/context";

/** Notifies a player who has asked for it when their turn comes and the page is not in view. */
export function useReminder(table: Table | null, held: HeldSeat[]): void {
  const other = held.find(({ seat, urgent }) => urgent && seat !== table?.me);
  const notice = table && (alertOf(table) ?? other?.seat);
  const hasArrived = useRef(false);
  useLayoutEffect(() => {
    const isNews = hasArrived.current;
    hasArrived.current = table !== null;
    const isInView = !document.hidden && document.hasFocus();
    if (!table || !notice || !isNews || isInView || !currentSettings().notify) return;
    // It may show on a locked screen, so it has nothing of the game's own prompt.
    const shown = notify(t.company.yourTurn(tableTitle(table.layout)), { body: t.reminder.body });
    const close = () => shown?.close();
    addEventListener("focus", close);
    return () => {
      removeEventListener("focus", close);
      close();
    };
  }, [notice]);
}
