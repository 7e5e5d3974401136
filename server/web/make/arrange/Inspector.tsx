/** Beside the table: all that lies on it, or the form of what is selected, or the pieces to place. */
import { faceLook } from "../../state/looks";
import type { Table } from "../../state/table";
import { Picture } from "../../table/Face";
import { t } from "../../text";
import { Icon, IconButton } from "../../ui/Icon";
import { Stepper } from "../../ui/Stepper";
import { useEditing } from "../context";
import { ElementForm } from "../forms/ElementForm";
import { Listing, useSearch } from "../forms/Listing";
import { attributesOf, latticeOf } from "../module/grids";
import { sightOf } from "../module/sight";
import type { Thing } from "../module/things";
import { w } from "../text";
import { setAttributes } from "../xml/edits";
import type { Arranger } from "./arranger";
import type { Tools } from "./tools";

const MOST_LISTED = 120;
const SIDES: ("columns" | "rows")[] = ["columns", "rows"];

function Palette({ table, tools, things }: { table: Table; tools: Tools; things: Thing[] }) {
  const all = Object.entries(table.catalogue.pieces);
  const { field, fits } = useSearch(all.length);
  const placed = new Set(things.flatMap(({ kind, id }) => (kind === "piece" ? id : [])));
  const sorted = [
    ...all.filter(([, { kind }]) => kind !== "card"),
    ...all.filter(([, { kind }]) => kind === "card"),
  ];
  return (
    <>
      <h2>{w.arrange.tools.piece}</h2>
      {field}
      {all.length === 0 && <p class="note">{w.pieces.none}</p>}
      <ul class="piece-choices">
        {sorted
          .filter(([, { title }]) => fits(title))
          .slice(0, MOST_LISTED)
          .map(([id, { title }]) => (
            <li key={id}>
              <button
                type="button"
                aria-pressed={tools.tool?.piece === id}
                onClick={() => tools.take("piece", id)}
              >
                <span>
                  <Picture look={faceLook(table, id)} hash={table.layout.module.hash} />
                </span>
                <small>
                  {placed.has(id) && <Icon name="check" />}
                  {title}
                </small>
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}

function Contents({ arranger }: { arranger: Arranger }) {
  const { things } = arranger;
  const { field, fits } = useSearch(things.length);
  return (
    <>
      <h2>{w.arrange.contents}</h2>
      {field}
      <Listing
        rows={things
          .filter(({ title }) => fits(title))
          .map((thing) => ({
            key: thing.key,
            title: thing.title,
            note: w.element(thing.kind === "piece" ? "piece" : thing.element.name),
            choose: () => arranger.pick(thing, false),
          }))}
      />
      <p class="note for-keys">{w.arrange.keys}</p>
    </>
  );
}

/** Counts the cells anew between the two corner cells, which stay where they were clicked. */
function GridCounts({ thing: { element, box, title } }: { thing: Thing }) {
  const { draft } = useEditing();
  const lattice = latticeOf(element, box);
  if (!lattice) return null;
  const recount = (side: "columns" | "rows") => (count: number) =>
    count > 1 &&
    draft.edit(w.labels.size(title), () =>
      setAttributes(element, attributesOf({ ...lattice, [side]: count }, element)),
    );
  return (
    <div class="grid-counts">
      <p class="note">{w.arrange.recount}</p>
      {SIDES.map((side) => (
        <div key={side} class="field">
          {w.sorting[side]}
          <Stepper
            label={w.sorting[side]}
            value={lattice[side]}
            min={2}
            max={200}
            change={recount(side)}
          />
        </div>
      ))}
    </div>
  );
}

function Selection({ arranger, table }: { arranger: Arranger; table: Table }) {
  const { chosen } = arranger;
  const [only] = chosen.length === 1 ? chosen : [];
  const isRecounted =
    only?.kind === "grid" && !only.element.is("each-seat") && latticeOf(only.element, only.box);
  const zone = only?.kind === "zone" && table.layout.zones.find(({ id }) => id === only.id);
  return (
    <>
      <header>
        <IconButton icon="left" label={t.common.back} onClick={() => arranger.select([])} />
        <h2>{w.arrange.some(chosen.map(({ title }) => title))}</h2>
        {!only?.isImplied && (
          <>
            <IconButton icon="copy" label={w.duplicate} onClick={arranger.duplicate} />
            <IconButton icon="bin" label={w.remove} onClick={arranger.remove} />
          </>
        )}
      </header>
      {zone && <p class="note">{w.sight.of[sightOf(table, zone)]}</p>}
      {isRecounted && <GridCounts thing={only} />}
      {only?.isImplied ? (
        <p class="note">{w.arrange.implied}</p>
      ) : only ? (
        <ElementForm key={only.key} element={only.element} omitted={isRecounted ? SIDES : []} />
      ) : (
        <p class="note for-keys">{w.arrange.keys}</p>
      )}
    </>
  );
}

export function Inspector({
  arranger,
  tools,
  table,
}: {
  arranger: Arranger;
  tools: Tools;
  table: Table;
}) {
  return (
    <aside class="side" aria-label={w.arrange.details}>
      {tools.tool?.kind === "piece" ? (
        <Palette table={table} tools={tools} things={arranger.things} />
      ) : arranger.chosen.length > 0 ? (
        <Selection arranger={arranger} table={table} />
      ) : (
        <Contents arranger={arranger} />
      )}
    </aside>
  );
}
