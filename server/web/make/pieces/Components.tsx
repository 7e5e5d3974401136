/** What is in the box. A set of cards or counters is a sheet, with the chosen one's face beside it. */
import { useMemo, useState } from "preact/hooks";
import { faceLook } from "../../state/looks";
import type { Table } from "../../state/table";
import { Picture } from "../../table/Face";
import { t } from "../../text";
import { Ask } from "../../ui/Ask";
import { FileButton } from "../../ui/files";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { useEditing } from "../context";
import { isPicture } from "../draft/files";
import { useUpload } from "../draft/uploading";
import { AddChild, ElementForm } from "../forms/ElementForm";
import { useSearch } from "../forms/Listing";
import { ElementPage, Outline } from "../forms/Rules";
import { COMPONENTS } from "../module/names";
import { columnName, listOf, type Sheet, sheetOf } from "../module/sheets";
import { w } from "../text";
import type { Element } from "../xml/source";
import { Blocks } from "./Blocks";
import { ColumnDialog } from "./ColumnDialog";
import { Layouts } from "./Layouts";
import { padded } from "./padding";
import { SheetGrid } from "./SheetGrid";

const isRow = (name: string) => name === "card" || name === "piece";

function LiveFace({ id }: { id: string | undefined }) {
  const { preview } = useEditing();
  const { built, isStale, errors } = preview;
  const component = id !== undefined && built?.catalogue.pieces[id];
  if (!built || !component)
    return <p class="live-face note">{isStale ? t.common.loading : w.pieces.noFace}</p>;
  const sides = component.kind === "token" ? (component.sides ?? [""]) : [""];
  return (
    <figure
      class={classes(
        "live-face",
        component.kind !== "card" && "small",
        errors.length > 0 && "stale",
      )}
      aria-label={w.pieces.faceOf(component.title)}
    >
      {sides.map((_, side) => (
        <span key={side} style={{ "--shape": component.width / component.height }}>
          <Picture
            look={faceLook({ catalogue: built.catalogue } as Table, id, side)}
            hash={built.module.hash}
          />
        </span>
      ))}
    </figure>
  );
}

function SetPage({ set, sheet }: { set: Element; sheet: Sheet }) {
  const { draft, preview } = useEditing();
  const upload = useUpload();
  const [wished, setRow] = useState(0);
  const [isNaming, setNaming] = useState(false);
  const [focus, setFocus] = useState(0);
  const [column, setColumn] = useState<number>();
  const row = Math.min(wished, sheet.length - 1);
  const words = w.pieces[set.name === "cards" || set.first("piece")?.is("card") ? "card" : "piece"];
  const add = (title: string, picture?: string) => {
    const present = draft.source.at(set.path);
    const latest = present && sheetOf(draft.files, present);
    if (!latest) return;
    draft.change(w.labels.add(title), latest.withRow(row, title, picture));
    setRow(latest.length);
    setFocus(focus + 1);
  };
  const ids = preview.built?.sets[set.get("id") ?? ""] ?? [];
  const shownId = sheet.length > 0 ? sheet.piece(row, ids) : ids[0];
  // In a layout, the picture is only a part of the face, which crops it.
  const isWholeFace =
    sheet.columns.some((heading) => ["face", "icon"].includes(columnName(heading))) ||
    !sheet.columns.some((_, index) => isPicture(sheet.cell(row, index)));
  const shape = isWholeFace ? preview.built?.catalogue.pieces[shownId ?? ids[0] ?? ""] : undefined;
  const addPictured = async (file: File) =>
    upload(shape ? await padded(file, shape) : file, (path) =>
      add(
        file.name
          .replace(/\.\w+$/, "")
          .replace(/[-_]+/g, " ")
          .replace(/^./, (first) => first.toUpperCase()),
        path,
      ),
    );
  const addColumn = (heading: string) => {
    setNaming(false);
    if (sheet.withColumn && heading.trim())
      draft.change(w.labels.add(heading), sheet.withColumn(heading.trim()));
  };
  const own = set.get("list") ? undefined : set.children.filter(({ name }) => isRow(name))[row];
  return (
    <>
      <div class="sheet-page">
        <div class="arrange-bar">
          <button type="button" class="button" onClick={() => add(words.fresh)}>
            <Icon name="plus" />
            {words.add}
          </button>
          <FileButton label={words.addPictured} disabled={false} chosen={addPictured} />
          {sheet.withColumn && (
            <button type="button" class="button quiet" onClick={() => setNaming(true)}>
              {w.pieces.addColumn}
            </button>
          )}
          {sheet.length > 1 && (
            <button
              type="button"
              class="button quiet"
              onClick={() => draft.change(words.remove, sheet.withoutRow(row, ids))}
            >
              {words.remove}
            </button>
          )}
        </div>
        {set.get("count") && <p class="note">{w.pieces.numbered(set.number("count") ?? 0)}</p>}
        <SheetGrid
          {...{ ids, sheet, row, setRow, focus }}
          openColumn={sheet.withHeading && setColumn}
        />
      </div>
      <aside class="side" aria-label={w.arrange.details}>
        <LiveFace id={shownId} />
        {set.name === "tokens" && <Blocks set={set} sheet={sheet} />}
        {set.name === "cards" && set.get("list") && <Layouts set={set} sheet={sheet} />}
        {own && <h2>{words.own}</h2>}
        {own && <ElementForm key={row} element={own} />}
        <ElementPage element={set} elsewhere={isRow} />
      </aside>
      {column !== undefined && (
        <ColumnDialog {...{ set, sheet, column }} close={() => setColumn(undefined)} />
      )}
      {isNaming && (
        <Ask
          title={w.pieces.addColumn}
          label={w.pieces.heading}
          submit={w.add}
          answer={addColumn}
          close={() => setNaming(false)}
        />
      )}
    </>
  );
}

function ComponentPage({ element }: { element: Element }) {
  const { draft, preview } = useEditing();
  const [id = "", list] = [element.get("id"), listOf(element)];
  const text = list && draft.textOf(list);
  const sheet = useMemo(() => sheetOf(draft.files, element), [draft.files, element, text]);
  if (sheet) return <SetPage set={element} sheet={sheet} />;
  return (
    <>
      <div class="form-page">
        <ElementPage element={element} />
      </div>
      {COMPONENTS.includes(element.name) && (
        <aside class="side">
          <LiveFace id={preview.built?.sets[id]?.[0] ?? id} />
        </aside>
      )}
    </>
  );
}

export function Components() {
  const { draft, place, go, addFiles } = useEditing();
  const system = draft.source.root?.first("system");
  const { field, fits } = useSearch(system?.children.length ?? 0);
  const all = system?.children ?? [];
  const pieces = all.filter(({ name }) => COMPONENTS.includes(name));
  const isDeck = (each: Element) => each.name === "cards" || each.first("piece")?.is("card");
  const sorted = [...pieces.filter(isDeck), ...pieces.filter((each) => !isDeck(each))];
  const chosen = (place.path && draft.source.at(place.path)) ?? sorted[0] ?? all[0];
  return (
    <div class="columns">
      <aside class="side narrow" aria-label={w.pieces.box}>
        {system && (
          <AddChild
            parent={system}
            added={(index) => go({ tab: "pieces", path: [...system.path, index] })}
          />
        )}
        {field}
        <Outline title={w.pieces.box} elements={sorted} {...{ chosen, fits }} />
        <Outline
          title={w.forms.groups.other}
          elements={all.filter((each) => !COMPONENTS.includes(each.name))}
          {...{ chosen, fits }}
        />
      </aside>
      {chosen ? (
        <ComponentPage key={`${chosen.path}`} element={chosen} />
      ) : (
        <div class="editor-empty">
          <p>{system?.get("from") ? w.pieces.borrowed(system.get("from") ?? "") : w.pieces.none}</p>
          <FileButton label={w.sorting.add} disabled={false} several={addFiles} />
        </div>
      )}
    </div>
  );
}
