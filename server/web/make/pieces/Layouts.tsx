import { useEditing } from "../context";
import { freshPath, MODULE, withEdits, withText } from "../draft/files";
import { type FaceLayout, faceOf, LAYOUTS, layoutIn, partsOf, sketchOf } from "../module/layouts";
import { columnFor, columnName, type Sheet } from "../module/sheets";
import { w } from "../text";
import { setAttributes } from "../xml/edits";
import type { Element } from "../xml/source";

const USUAL_COLOUR = "#27546b";

/** Faces to choose from, each made for the columns that the list has now. */
export function Layouts({ set, sheet }: { set: Element; sheet: Sheet }) {
  const { draft } = useEditing();
  const face = set.get("face");
  const { layout, colour = USUAL_COLOUR } = layoutIn(face && draft.textOf(face));
  if (!face && sheet.columns.some((heading) => columnName(heading) === "face")) return null;
  const parts = partsOf(sheet, [columnFor(set, "title"), columnFor(set, "copies")]);
  const choose = (next: FaceLayout, hue: string) => {
    const isShared = draft.source.text.split(`"${face}"`).length > 2;
    const path =
      face?.endsWith(".svg") && !isShared ? face : freshPath(draft.files, `${set.get("id")}.svg`);
    const files = withText(draft.files, path, faceOf(next, parts, hue));
    draft.change(
      w.labels.change(w.pieces.layout),
      withEdits(files, MODULE, () => setAttributes(set, { face: path })),
    );
  };
  return (
    <fieldset class="layouts">
      <legend>{w.pieces.layout}</legend>
      {LAYOUTS.map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === layout}
          onClick={() => choose(each, colour)}
        >
          <img
            alt=""
            src={`data:image/svg+xml,${encodeURIComponent(sketchOf(each, parts, colour))}`}
          />
          {w.pieces.layouts[each]}
        </button>
      ))}
      <input
        type="color"
        aria-label={w.pieces.colour}
        title={w.pieces.colour}
        value={colour}
        onChange={(event) => choose(layout ?? "banner", event.currentTarget.value)}
      />
    </fieldset>
  );
}
