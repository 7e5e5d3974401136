/** A change to a list's column, and all that follows from it: for the set, and for its faces. */
import { type Files, MODULE, withEdits, withText } from "../draft/files";
import { remove, setAttributes } from "../xml/edits";
import { type Element, Source } from "../xml/source";
import { columnFor, columnName, type Sheet } from "./sheets";

/** The templates that a set's columns fill. Their text must have been loaded. */
export const facesOf = (set: Element) =>
  ["face", "reverse"].flatMap((side) => set.get(side) ?? []).filter((path) => /\.svg$/i.test(path));

const GAP = /\{\{\s*([^{}]*?)\s*\}\}/g;

const withGaps = (svg: string, name: string, fresh: string) =>
  svg.replace(GAP, (gap, inner) => (columnName(inner) === name ? fresh : gap));

/** What showed only that column goes too: a picture, or a text with the disc behind it. */
function withoutGaps(svg: string, name: string): string {
  const isGap = (text = "") => text.trim() !== "" && withGaps(text, name, "").trim() === "";
  const source = new Source(svg);
  const changes = [...(source.root?.descendants() ?? [])].flatMap((element) => {
    if (!isGap(element.name === "text" ? element.text : element.get("href"))) return [];
    const before = element.parent?.children[element.index - 1];
    const disc = element.name === "text" && before?.name === "circle" ? remove(before) : [];
    return [...disc, ...remove(element)];
  });
  return withGaps(source.edited(changes).text, name, "");
}

function withFaces(files: Files, set: Element, change: (svg: string) => string): Files {
  return facesOf(set).reduce((changed, path) => {
    const svg = changed.get(path)?.text;
    return svg === undefined ? changed : withText(changed, path, change(svg));
  }, files);
}

/** With `isCount`, it says how many of each piece there are, and so leaves their faces. */
export function withColumnAs(
  set: Element,
  sheet: Sheet,
  column: number,
  heading: string,
  isCount: boolean,
): Files | undefined {
  const [old, name] = [columnName(sheet.columns[column] ?? ""), columnName(heading)];
  const [title, copies] = [columnFor(set, "title"), columnFor(set, "copies")];
  const counts = isCount || (name === "copies" && [old, name].includes(copies));
  const unless = (usual: string) => (name === usual ? undefined : name);
  const values = {
    ...(old === title && { "title-column": unless("title") }),
    ...((counts || old === copies) && { "copies-column": counts ? unless("copies") : undefined }),
  };
  const files = sheet.withHeading?.(column, heading);
  if (!files) return undefined;
  const change = (svg: string) =>
    counts ? withoutGaps(svg, old) : old === "title" ? svg : withGaps(svg, old, `{{${name}}}`);
  return withEdits(withFaces(files, set, change), MODULE, () => setAttributes(set, values));
}

export function withoutColumn(set: Element, sheet: Sheet, column: number): Files | undefined {
  const name = columnName(sheet.columns[column] ?? "");
  const files = sheet.withoutColumn?.(column);
  const values = name === columnFor(set, "copies") ? { "copies-column": undefined } : {};
  return (
    files &&
    withEdits(
      withFaces(files, set, (svg) => withoutGaps(svg, name)),
      MODULE,
      () => setAttributes(set, values),
    )
  );
}
