import { askRematch } from "../../net/api";
import { book } from "../../net/booking";
import { go } from "../../ui/navigation";
import { useRequest } from "../../ui/requests";
import { usePlay } from "../context";
import { useCompany } from "./context";

/** Takes every seat that this browser holds to the table's rematch, under the same names. */
export function useRematch() {
  const { layout, view, mode } = usePlay().table;
  const { keys } = useCompany();
  const { run, ...request } = useRequest();
  const begin = (swap: boolean) =>
    run(async () => {
      const places = [];
      for (const [seat, key] of Object.entries(keys)) {
        places.push({ ...(await askRematch(layout.id, key, swap)), name: view.seats[seat]?.name });
      }
      book(places, places[0]?.bots);
      go({ table: places[0]?.id, mode: mode === "hand" ? mode : undefined });
    });
  return { begin, ...request };
}
