import { useEffect, useState } from "preact/hooks";
import { showSpot } from "../../gestures/buttons";
import { SETTLE_MS } from "../../gestures/windows";
import { fetchInventory } from "../../net/api";
import type { Inventory, Listed, Listing } from "../../protocol";
import { lyingLook } from "../../state/looks";
import { mapAt } from "../../state/maps";
import { isPile, pieceOf, zoneOf } from "../../state/table";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/files";
import type { Loaded } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { usePlay } from "../context";
import { Face } from "../Face";

/** How many pieces of a folder are drawn at first, and with each call for more. */
const PAGE = 100;
const PICTURE_PIXELS = 36;

interface ListProps {
  inventory: Inventory;
  /** Called when a piece is shown on the table. */
  leave?(): void;
}

function Row({ row, inventory, leave }: ListProps & { row: Listed }) {
  const play = usePlay();
  const { table } = play;
  const piece = pieceOf(table, row.piece);
  const zone = piece && zoneOf(table, piece.zone);
  if (!piece || !zone) return null;
  const look = lyingLook(table, piece);
  const { x = 0, y = 0 } = isPile(zone) ? zone : piece;
  const openMenu = (event: MouseEvent) => {
    event.preventDefault();
    play.openMenu({ piece: row.piece }, event);
  };
  const show = (event: MouseEvent) => {
    if (zone.kind === "hand" || !mapAt(table, { x, y })) return openMenu(event);
    showSpot(play, { x, y });
    leave?.();
  };
  const text = row.text === "?" ? look.title : row.text || look.title;
  return (
    <li class="listed">
      <button type="button" onClick={show} onContextMenu={openMenu}>
        {inventory.pictures && (
          <span class="listed-face">
            <span style={{ width: PICTURE_PIXELS * Math.min(1, look.width / look.height) }}>
              <Face look={look} />
            </span>
          </span>
        )}
        {text}
      </button>
      <IconButton icon="dots" label={t.tools.menuOf(text)} onClick={openMenu} />
    </li>
  );
}

const isEmpty = ({ folders, pieces }: Listing) => !folders && !pieces;

function Contents({ listing, ...rest }: ListProps & { listing: Listing }) {
  const { folders = [], pieces = [], unseen } = listing;
  const [most, setMost] = useState(PAGE);
  // By their places, since a heading changes with its count.
  const [opened, setOpened] = useState<number[]>(folders.length === 1 ? [0] : []);
  const toggle = (index: number) =>
    setOpened(
      opened.includes(index) ? opened.filter((other) => other !== index) : [...opened, index],
    );
  return (
    <ul>
      {folders.map((folder, index) => (
        <li key={index} class="folder">
          {isEmpty(folder) ? (
            <p>
              {folder.title}
              <small>{folder.count}</small>
            </p>
          ) : (
            <button
              type="button"
              aria-expanded={opened.includes(index)}
              onClick={() => toggle(index)}
            >
              <Icon name={opened.includes(index) ? "down" : "right"} />
              {folder.title}
              <small>{folder.count}</small>
            </button>
          )}
          {opened.includes(index) && !isEmpty(folder) && <Contents listing={folder} {...rest} />}
        </li>
      ))}
      {pieces.slice(0, most).map((row) => (
        <Row key={row.piece} row={row} {...rest} />
      ))}
      {pieces.length > most && (
        <li>
          <button type="button" class="button" onClick={() => setMost(most + PAGE)}>
            {t.menu.more}
          </button>
        </li>
      )}
      {unseen && <li class="note">{t.tools.unseen(unseen)}</li>}
    </ul>
  );
}

function linesOf({ folders = [], pieces = [], unseen }: Listing): string[] {
  return [
    ...folders.flatMap((folder) => [folder.title, ...linesOf(folder).map((line) => `  ${line}`)]),
    ...pieces.map(({ text }) => text),
    ...(unseen ? [t.tools.unseen(unseen)] : []),
  ];
}

/** It follows the table as that changes. */
export function InventoryList(props: ListProps) {
  const { table, desk } = usePlay();
  const { id, title } = props.inventory;
  const { key } = desk.session.state;
  const [{ value, error }, setLoaded] = useState<Loaded<Listing>>({});
  const isPast = table.mode === "history";
  useEffect(() => {
    if (isPast) return;
    let wanted = true;
    const ask = () =>
      fetchInventory(table.layout.id, key ?? "", id).then(
        (value) => wanted && setLoaded({ value }),
        (error) => wanted && setLoaded({ error }),
      );
    const timer = setTimeout(ask, value ? SETTLE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [table.view, key, id, isPast]);
  if (isPast) return <p class="note">{t.tools.onlyNow}</p>;
  if (error || value?.too_long) return <Problem text={error?.message ?? t.tools.tooLong} />;
  if (!value) return null;
  const save = () =>
    download(new Blob([`${linesOf(value).join("\n")}\n`], { type: "text/plain" }), `${title}.txt`);
  return (
    <div class="inventory">
      <Contents listing={value} {...props} />
      {value.count === 0 ? (
        <p class="note">{t.tools.nothingListed}</p>
      ) : (
        <button type="button" class="button quiet" onClick={save}>
          {t.tools.saveText}
        </button>
      )}
    </div>
  );
}

export function InventorySheet({ id, close }: { id: string; close(): void }) {
  const inventory = usePlay().table.layout.inventories?.find((each) => each.id === id);
  return inventory ? (
    <Dialog title={inventory.title} close={close}>
      <InventoryList inventory={inventory} leave={close} />
    </Dialog>
  ) : null;
}
