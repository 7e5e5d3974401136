/** The shortcuts that a module gives to its pieces and buttons. They come before the page's own. */
import { type Entry, keyed, type Subject } from "../menus/entry";
import { shortcutEntries } from "../menus/toolbars";
import { hasOffers, loadEntries } from "../menus/traits";
import { strokeOf } from "../state/shortcuts";
import { useLoaded } from "../ui/hooks";
import type { Play } from "./play";

const BUTTONS = { buttons: "all" } as const;

/** A piece's menu comes too late to stop the browser, so any stroke that may be in it is taken. */
const CLAIMED =
  /^((Ctrl|Alt|Shift)\+)*([A-Z1-9]|F[1-46-9]|F10|Numpad\d|Delete|Backspace|Insert|Home|End|Page\w+)$|^(Ctrl|Alt)\+.*(Up|Down|Left|Right|[,./;[\]\\])$/;
/** Without a mouse over a piece, these move the focus. */
const ARROWS = ["Up", "Down", "Left", "Right"];
const LEFT_TO_THE_PAGE = ["Ctrl+Z", "Z"];

export function useButtons({ table, desk, windows }: Play): Entry[] {
  const { key } = desk.session.state;
  const asks = key && hasOffers(table, BUTTONS);
  const load = async () => (asks ? loadEntries(table, key, BUTTONS) : []);
  const { value = [] } = useLoaded(`${asks} ${table.view.turn}`, load);
  const beside = windows.panes.flatMap(({ kind, id }) => (kind === "map" ? id : []));
  return [...value, ...shortcutEntries(table, [windows.shown, ...beside])];
}

/**
 * Returns whether it has taken the event. If the module then turns out to have no use for it,
 * `otherwise` runs.
 */
export function takeShortcut(
  { table, desk, perform, dragging }: Play,
  event: KeyboardEvent,
  aims: { under?: Subject; byMouse: boolean; buttons: Entry[] },
  otherwise: () => void,
): boolean {
  const stroke = strokeOf(event);
  const isHolding =
    desk.tool || desk.carried || desk.spread || desk.asking || desk.selection.length > 0;
  if (event.key === "Escape" && (isHolding || dragging)) return false;
  const { key } = desk.session.state;
  const subject = desk.selection.length > 0 ? { pieces: desk.selection } : aims.under;
  const button = ARROWS.includes(stroke) ? undefined : keyed(aims.buttons, stroke);
  const asks =
    key &&
    subject &&
    hasOffers(table, subject) &&
    (CLAIMED.test(stroke) || (aims.byMouse && ARROWS.includes(stroke))) &&
    !LEFT_TO_THE_PAGE.includes(stroke);
  if (!asks && !button) return false;
  event.preventDefault();
  if (event.repeat) return true;
  const choose = (entries: Entry[]) => {
    const entry = keyed(entries, stroke) ?? button;
    if (!entry) otherwise();
    else if (entry === button) perform({ ...entry, disabled: false });
    else perform(entry);
  };
  if (!asks) choose([]);
  else
    loadEntries(table, key, subject).then(choose, ({ message }) => desk.session.complain(message));
  return true;
}
