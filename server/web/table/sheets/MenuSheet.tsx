import { useLayoutEffect, useState } from "preact/hooks";
import { keyName } from "../../gestures/keys";
import { spotAt } from "../../gestures/places";
import { chosenAt } from "../../menus/asking";
import { fullMenu } from "../../menus/desk";
import { type Entry, keyed, type Menu, type Subject } from "../../menus/entry";
import { loadButtons } from "../../menus/toolbars";
import { hasOffers, loadEntries } from "../../menus/traits";
import { assetUrl } from "../../net/api";
import { clamp, type Point } from "../../state/camera";
import { placeOf } from "../../state/selection";
import { strokeOf } from "../../state/shortcuts";
import { t } from "../../text";
import { useModal } from "../../ui/Dialog";
import { classes, useLoaded } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { usePlay } from "../context";
import { Face } from "../Face";

const EDGE = 8;

interface MenuSheetProps {
  subject: Subject;
  anchor: DOMRect;
  /** The point of the table at which the pointer opened it. */
  click?: Point;
  close(): void;
}

/** Follows the labels chosen so far, as far as they still lead. */
function descend(menu: Menu, path: string[]) {
  let level: { label: string; entries: Entry[]; numbers?: true } = { ...menu, label: menu.title };
  for (const label of path) {
    const next = level.entries.find((entry) => entry.label === label && "entries" in entry);
    if (next && "entries" in next) level = next;
  }
  return level;
}

/** A toolbar's menu drops down from its button. */
const dropsDown = (subject: Subject) =>
  "menu" in subject || "windows" in subject || "buttons" in subject;

/** Beside the anchor, on the side where there is room. */
function corner(anchor: DOMRect, width: number, height: number) {
  const fitsRight = anchor.right + width + 2 * EDGE <= innerWidth;
  const left = fitsRight ? anchor.right + EDGE : anchor.left - EDGE - width;
  return { left: Math.max(EDGE, left), top: clamp(anchor.top, EDGE, innerHeight - height - EDGE) };
}

const choicesIn = (dialog: Element) => [
  ...dialog.querySelectorAll<HTMLElement>(".entries > button:enabled, footer > button"),
];

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Waits for the module's own entries, so that none moves under the pointer. */
export function MenuSheet(props: MenuSheetProps) {
  const { table, desk } = usePlay();
  const { key } = desk.session.state;
  const { subject } = props;
  const asks = key && ("menu" in subject || hasOffers(table, subject));
  const load = (key: string) =>
    "menu" in subject
      ? loadButtons(table, key, subject.menu, subject.of)
      : loadEntries(table, key, subject);
  const { value = [], stale } = useLoaded(JSON.stringify(props.subject), async () =>
    asks
      ? load(key).catch(({ message }) => {
          desk.session.complain(message);
          return [];
        })
      : undefined,
  );
  return asks && stale ? null : <OpenMenu {...props} own={value} />;
}

/** A shortcut of the module takes its key from the general entry that has it. */
function headedBy<Whole extends Menu>(
  own: Entry[],
  menu: Whole | undefined,
  isInHand: boolean,
): Whole | undefined {
  const yielding = (entry: Entry) =>
    entry.key && keyed(own, entry.key) ? { ...entry, key: undefined } : entry;
  const general = menu?.entries.filter(
    (entry) => !("entries" in entry && own.some(({ label }) => label === entry.label)),
  );
  const leading = general?.filter(({ leads }) => leads) ?? [];
  const rest = general?.filter(({ leads }) => !leads).map(yielding) ?? [];
  const first = isInHand && leading.length === 0 && own.find(({ disabled }) => !disabled);
  const entries = [
    ...leading,
    ...own.map((entry) => (entry === first ? { ...entry, leads: true } : entry)),
    ...rest.map((entry, index) => (index === 0 ? { ...entry, divided: true } : entry)),
  ];
  return menu && { ...menu, entries };
}

function OpenMenu({ subject, anchor, click, close, own }: MenuSheetProps & { own: Entry[] }) {
  const { table, perform, desk } = usePlay();
  const [path, setPath] = useState<string[]>([]);
  const ref = useModal(close);
  const middle = { x: anchor.x + anchor.width / 2, y: anchor.y + anchor.height / 2 };
  const isInHand = "piece" in subject && placeOf(table, subject.piece) === undefined;
  const at = isInHand || table.mode === "hand" ? undefined : spotAt(table, middle);
  const menu = headedBy(own, fullMenu(table, subject, desk.selection, at), isInHand);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!menu || !dialog) return close();
    const { left, top } = corner(
      dropsDown(subject) ? new DOMRect(anchor.left - EDGE, anchor.bottom) : anchor,
      dialog.offsetWidth,
      dialog.offsetHeight,
    );
    dialog.style.setProperty("--left", `${left}px`);
    dialog.style.setProperty("--top", `${top}px`);
    if (!dialog.contains(document.activeElement)) dialog.focus();
  });
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (dialog?.matches(":focus-visible, :has(:focus-visible)")) choicesIn(dialog)[0]?.focus();
  }, [path]);
  if (!menu) return null;

  const { label, entries, numbers } = descend(menu, path);
  const choose = (entry: Entry) => {
    if (entry.disabled) return;
    if ("entries" in entry) return setPath([...path, entry.label]);
    // The menu of a card that is being looked at stays, since its picture will show the face.
    const peeks = "piece" in subject && "action" in entry && entry.action.action === "look";
    if (!peeks) close();
    perform(chosenAt(entry, at && click));
  };
  const press = (event: KeyboardEvent) => {
    const key = keyName(event) ?? "";
    const by = STEPS[key];
    const entry = by
      ? undefined
      : (keyed(own, strokeOf(event)) ?? keyed([...menu.entries, ...menu.extras], key));
    if (!by && !entry) return;
    event.preventDefault();
    if (entry) return choose(entry);
    const choices = choicesIn(event.currentTarget as Element);
    const at = choices.indexOf(document.activeElement as HTMLElement);
    choices.at(at < 0 ? 0 : (at + (by ?? 0)) % choices.length)?.focus();
  };
  return (
    <dialog ref={ref} class="menu" aria-label={menu.title} tabIndex={-1} onKeyDown={press}>
      <header>
        {path.length > 0 && (
          <IconButton
            icon="left"
            label={t.common.back}
            onClick={() => setPath(path.slice(0, -1))}
          />
        )}
        <h2>{label}</h2>
        <IconButton icon="close" label={t.common.close} onClick={close} />
      </header>
      <div class="menu-body">
        {menu.look && (
          <div class={`preview ${menu.look.kind}`}>
            <Face look={menu.look} />
          </div>
        )}
        <div class={classes("entries", numbers && "numbers")}>
          {menu.note && path.length === 0 && <p class="note">{menu.note}</p>}
          {entries.map((entry, index) => (
            <button
              key={`${label} ${index}`}
              type="button"
              class={classes(index > 0 && entry.divided && "divided", entry.leads && "leads")}
              disabled={entry.disabled}
              onClick={() => choose(entry)}
            >
              {entry.picture && (
                <img
                  class="entry-picture"
                  src={assetUrl(table.layout.module.hash, entry.picture)}
                  alt=""
                />
              )}
              <span class="entry-label">{entry.label}</span>
              {"entries" in entry && <Icon name="right" />}
              {entry.key && (
                <span aria-hidden="true">
                  <kbd>{entry.key}</kbd>
                </span>
              )}
            </button>
          ))}
          {entries.length === 0 && !menu.look && <p class="note">{t.menu.nothing}</p>}
        </div>
      </div>
      {path.length === 0 && menu.extras.length > 0 && (
        <footer>
          {menu.extras.map((extra) => (
            <button
              key={extra.label}
              type="button"
              class="button quiet"
              title={extra.key}
              onClick={() => choose(extra)}
            >
              <Icon name={extra.icon} />
              {extra.label}
            </button>
          ))}
        </footer>
      )}
    </dialog>
  );
}
