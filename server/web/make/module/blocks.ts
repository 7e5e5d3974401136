/** Counters that stand as blocks: they have a back and an owner, and begin face down. */
import { type Files, freshPath, MODULE, withEdits, withText } from "../draft/files";
import { setAttributes } from "../xml/edits";
import type { Element, Source } from "../xml/source";
import { columnName, type Sheet, sheetOf } from "./sheets";

const BACK = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60" preserveAspectRatio="none">
  <rect width="60" height="60" rx="6" fill="#8a6a45"/>
  <rect x="5" y="5" width="50" height="50" rx="3" fill="#b08d5f"/>
</svg>
`;

const hasOwners = (set: Element, sheet?: Sheet) =>
  set.get("owner") !== undefined || sheet?.columns.map(columnName).includes("owner");

/** The rows that start with the set, and the steps that put its pieces down as a game begins. */
function openings({ root }: Source, set: Element, ids: string[]): Element[] {
  const names = new Set([set.get("id"), ...ids]);
  const isOwn = (words: string[]) => words.length > 0 && words.every((word) => names.has(word));
  return (root?.all("game") ?? []).flatMap((game) => {
    const open = ["table", ...game.all("map", "area", "grid", "row").map((zone) => zone.get("id"))];
    const steps = game
      .all("on")
      .filter((on) => ["scenario", "setup"].includes(on.get("event") ?? "") && !on.first("resume"))
      .flatMap((on) => on.all("place", "move"))
      .filter((step) => open.includes(step.get("to") ?? "table"));
    return [
      ...game.all("row").filter((row) => isOwn(row.words("of"))),
      ...steps.filter((step) => isOwn([...step.words("piece"), ...step.words("pieces")])),
    ];
  });
}

export function areBlocks(set: Element, sheet: Sheet, ids: string[]): boolean {
  const isDown = (element: Element) => element.get("face") === "down";
  return (
    Boolean(set.get("back") && hasOwners(set, sheet)) &&
    openings(set.source, set, ids).every(isDown)
  );
}

/** A new column gives each seat an equal run of the rows, for the author to correct. */
function withOwners(files: Files, set: Element, seats: string[]): Files {
  const sheet = sheetOf(files, set);
  if (!sheet?.withColumn || hasOwners(set, sheet)) return files;
  return sheet.withColumn(
    "owner",
    (row) => seats[Math.floor((row * seats.length) / sheet.length)] ?? "",
  );
}

export function asBlocks(files: Files, set: Element, ids: string[], seats: string[]): Files {
  const own = set.get("back");
  const drawn = [...files].find(([, { text }]) => text === BACK)?.[0];
  const back = own ?? drawn ?? freshPath(files, "block-back.svg");
  return withEdits(
    withOwners(own ? files : withText(files, back, BACK), set, seats),
    MODULE,
    (source) => [
      ...setAttributes(set, { back }),
      ...openings(source, set, ids).flatMap((element) => setAttributes(element, { face: "down" })),
    ],
  );
}

/** They keep their owners. */
export const asCounters = (files: Files, set: Element, ids: string[]) =>
  withEdits(files, MODULE, (source) => [
    ...setAttributes(set, { back: undefined }),
    ...openings(source, set, ids).flatMap((element) => setAttributes(element, { face: undefined })),
  ]);
