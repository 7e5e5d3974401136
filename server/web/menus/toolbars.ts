/** The buttons of a toolbar as entries, for its menus and its shortcuts. */
import { fetchMenu } from "../net/api";
import type { Button, Offer } from "../protocol";
import { mapsOf } from "../state/maps";
import { spelt } from "../state/shortcuts";
import { canAct, type Table } from "../state/table";
import { buttonsOf, flattened, isOffered, offerOf, turnButton } from "../state/toolbars";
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

export function turnEntries(table: Table, offers: Offer[]): Entry[] {
  const button = turnButton(table);
  const offer = button && offerOf(button, offers);
  return offer ? [{ label: button.title ?? offer.title, disabled: offer.disabled, button }] : [];
}

/** Those that need no server: of the maps `inView`, in that order, and then of the game. */
export function shortcutEntries(table: Table, inView: (string | undefined)[]): Entry[] {
  const zones = new Set([...inView, undefined]);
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
  const entries = buttonEntries(table, menu.buttons ?? [], offers, zone);
  const [first, second] = entries;
  return first && !second && "entries" in first ? first.entries : entries;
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
