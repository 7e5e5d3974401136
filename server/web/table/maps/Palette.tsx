import { useMemo, useState } from "preact/hooks";
import { faceLook } from "../../state/looks";
import { type Folder, filed, found } from "../../state/palette";
import { isFiledUnder } from "../../state/windows";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { usePlay } from "../context";
import { Face } from "../Face";

/** How many pieces are drawn at first, and with each call for more. */
const PAGE = 120;
/** The pixels that a piece's picture may take either way. */
const ROOM = 64;

function Stock({ pieces }: { pieces: string[] }) {
  const { table, desk, grab } = usePlay();
  const [most, setMost] = useState(PAGE);
  const carried = desk.carried && "make" in desk.carried ? desk.carried.make : undefined;
  return (
    <div class="stock">
      {pieces.slice(0, most).map((make) => {
        const look = faceLook(table, make);
        return (
          <button
            key={make}
            type="button"
            title={look.title}
            aria-pressed={make === carried}
            onClick={() => desk.hold({ carried: make === carried ? undefined : { make } })}
            onPointerDown={(press) => grab(press, { make })}
          >
            <span style={{ width: `${ROOM * Math.min(1, look.width / look.height)}px` }}>
              <Face look={look} />
            </span>
            <small>{look.title}</small>
          </button>
        );
      })}
      {pieces.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + PAGE)}>
          {t.menu.more}
        </button>
      )}
    </div>
  );
}

function Contents({ folder: { folders, pieces } }: { folder: Folder }) {
  const [opened, setOpened] = useState<Folder>();
  return (
    <>
      {folders.map((folder) => (
        <div key={folder.title} class="folder">
          <button
            type="button"
            aria-expanded={folder === opened}
            onClick={() => setOpened(folder === opened ? undefined : folder)}
          >
            <Icon name={folder === opened ? "down" : "right"} />
            {folder.title}
          </button>
          {folder === opened && <Contents folder={folder} />}
        </div>
      ))}
      {pieces.length > 0 && <Stock pieces={pieces} />}
    </>
  );
}

/** The pieces of which players may take any number, to drag or tap onto the table. */
export function Palette({ folder, close }: { folder: string; close(): void }) {
  const { table, desk, dragging } = usePlay();
  const catalogue = useMemo(
    () => ({
      ...table.catalogue,
      palettes: table.catalogue.palettes?.filter(({ title }) => isFiledUnder(title, folder)),
    }),
    [table.catalogue, folder],
  );
  const [typed, setTyped] = useState("");
  const query = typed.trim();
  const root = useMemo(() => filed(catalogue), [catalogue]);
  const matches = useMemo(() => (query ? found(catalogue, query) : undefined), [catalogue, query]);
  return (
    <section
      class={classes("palette", (desk.carried || dragging) && "giving")}
      aria-label={t.maps.palette}
    >
      <header>
        <input
          type="search"
          aria-label={t.maps.search}
          placeholder={t.maps.search}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <IconButton icon="close" label={t.common.close} onClick={close} />
      </header>
      <div class="drawers">
        {matches ? <Stock key={query} pieces={matches} /> : <Contents folder={root} />}
        <p class="note">{matches?.length === 0 ? t.maps.noMatch : t.maps.howToTake}</p>
      </div>
    </section>
  );
}
