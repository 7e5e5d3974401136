/** The buttons of a toolbar as entries, for its menus and its shortcuts. */
import { fetchMenu } from "../net/api";
import type { Button, Offer } from "../protocol";
import { mapsOf } from "../state/maps";
import { spelt } from "../state/shortcuts";
import { canAct, type Table } from "../state/table";
import { buttonsOf, flattened, isOffered, offerOf } from "../state/toolbars";
import { mayOpen, type Pane } from "../state/windows";
import { t } from "../text";
import type { Entry, Menu } from "./entry";
import { entryOf } from "./traits";

export const offerEntry = (offer: Offer) => entryOf({ ...offer, pieces: [] });

function buttonEntries(table: Table, buttons: Button[], offers: Offer[], zone?: string): Entry[] {
  return buttons
    .filter((button) => isOffered(table, button, offers))
    .map((button) => {
      const offer = offerOf(button, offers);
      const { title: label = offer?.title ?? "", icon: picture, shortcut } = button;
      if (offer) return { ...offerEntry(offer), label, picture };
      if (button.buttons)
        return { label, picture, entries: buttonEntries(table, button.buttons, offers, zone) };
      return { label, picture, key: shortcut && spelt(shortcut), button, zone };
    });
}

/** Those that need no server. Where two share a shortcut, that of the map in view comes first. */
export function shortcutEntries(table: Table, shown: string | undefined): Entry[] {
  const zones = new Set([shown, ...(table.layout.toolbars ?? []).map(({ zone }) => zone)]);
  return [...zones].flatMap((zone) =>
    buttonEntries(
      table,
      flattened(buttonsOf(table, zone)).filter(({ shortcut }) => shortcut),
      [],
      zone,
    ),
  );
}

export async function loadButtons(
  table: Table,
  key: string,
  menu: Button,
  zone?: string,
): Promise<Entry[]> {
  const offers = canAct(table) ? await fetchMenu(table.layout.id, key, {}) : [];
  return buttonEntries(table, menu.buttons ?? [], offers, zone);
}

/** All that can stay open beside the main map. */
export function windowsMenu(table: Table): Menu {
  const all: { label: string; pane: Pane }[] = [
    ...mapsOf(table).map(({ id, title }) => ({ label: title, pane: { kind: "map" as const, id } })),
    ...(table.layout.inventories ?? []).map(({ id, title }) => ({
      label: title,
      pane: { kind: "inventory" as const, id },
    })),
    { label: t.maps.charts, pane: { kind: "chart", id: "" } },
  ];
  return { title: t.tools.openBeside, entries: all.filter(({ pane }) => mayOpen(table, pane)) };
}
