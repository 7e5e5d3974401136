/** What the buttons of a toolbar do. */
import { offerEntry } from "../menus/toolbars";
import { fetchMenu } from "../net/api";
import type { Button } from "../protocol";
import type { Point } from "../state/camera";
import { firstMap, mapAt } from "../state/maps";
import { offerOf } from "../state/toolbars";
import { filtered, isSamePane, isShown, type Pane, withoutPane, withPane } from "../state/windows";
import { t } from "../text";
import { savePicture } from "./map-picture";
import type { Play } from "./play";
import type { Goal } from "./windows";

/** In the main window, unless only one beside it has that map. */
function lookAt({ windows }: Play, goal: Goal): void {
  const beside =
    windows.shown !== goal.map &&
    windows.panes.some((pane) => isSamePane(pane, { kind: "map", id: goal.map }));
  windows.arrange(() => ({ goal: { ...goal, beside } }));
}

export function showSpot(play: Play, at: Point): void {
  const map = mapAt(play.table, at);
  if (map) lookAt(play, { map: map.id, at, marked: true });
}

/** Opens it beside the main map, or closes it again. Without room there, it takes the map's place. */
function toggleWindow(play: Play, pane: Pane): void {
  const { table, windows, openSheet } = play;
  const { kind, id } = pane;
  const isShownNow = kind === "map" && windows.shown === id;
  if (windows.panes.some((other) => isSamePane(other, pane)))
    windows.arrange(({ panes }) => ({ panes: withoutPane(panes, pane) }));
  else if (windows.isWide && !isShownNow && !(kind === "map" && firstMap(table)?.id === id))
    windows.arrange(({ panes }) => ({ panes: withPane(panes, pane) }));
  else if (kind === "map") lookAt(play, { map: isShownNow ? (firstMap(table)?.id ?? id) : id });
  else openSheet(kind === "chart" ? { kind: "charts", folder: id } : { kind, id });
}

/** Its question and whether it is allowed may have changed since the toolbar was drawn. */
async function sendKey({ table, desk, perform }: Play, button: Button): Promise<void> {
  const offer = offerOf(button, await fetchMenu(table.layout.id, desk.session.state.key ?? "", {}));
  if (!offer || offer.disabled) throw new Error(t.tools.notNow);
  perform(offerEntry(offer));
}

/** `zone` is that of its toolbar. */
export function pressButton(play: Play, button: Button, zone = ""): void {
  const { table, windows, desk } = play;
  const { kind, target: id = "", at, zoom } = button;
  const complain = ({ message }: Error) => desk.session.complain(message);
  if (at) lookAt(play, { map: id, at, scale: zoom && zoom / 100 });
  else if (kind === "map" || kind === "chart" || kind === "inventory")
    toggleWindow(play, { kind, id });
  else if (kind === "key") sendKey(play, button).catch(complain);
  else if (kind === "picture") savePicture(table, id, windows.filters).catch(complain);
  else if (kind === "palette")
    windows.arrange(({ palette }) => ({ palette: palette === id ? undefined : id }));
  else if (kind === "thread")
    desk.hold(
      desk.thread === id ? { tool: undefined } : { tool: "ruler", thread: id, selection: [] },
    );
  else
    windows.arrange(({ filters }) => ({
      filters: { ...filters, [zone]: filtered(filters[zone] ?? {}, button) },
    }));
}

/** Whether what it does is in force. Undefined for one that has no such state. */
export function isActive({ table, windows, desk }: Play, button: Button, zone = "") {
  const { kind, target: id = "", at, levels } = button;
  const { hidesAll = false, hidden = [] } = windows.filters[zone] ?? {};
  if (kind === "thread") return desk.thread === id;
  if (kind === "palette") return windows.palette === id;
  if (kind === "layers" && id === "toggle")
    return levels ? levels.every((level) => hidden.includes(level)) : hidesAll;
  const shade = kind === "shade" && table.layout.shades?.find((s) => s.map === zone && s.id === id);
  if (shade) return isShown(shade, windows.filters);
  if (at || (kind !== "map" && kind !== "chart" && kind !== "inventory")) return undefined;
  return (
    (kind === "map" && windows.shown === id) ||
    windows.panes.some((pane) => isSamePane(pane, { kind, id }))
  );
}
