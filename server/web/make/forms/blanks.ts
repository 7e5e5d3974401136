/** A new element, with all that the schema requires of it filled in as plausibly as can be. */
import {
  completionsFor,
  componentOf,
  freshId,
  inExpression,
  type Known,
  ownProperties,
  takenIds,
  ZONES,
} from "../module/names";
import { tag, type Values } from "../xml/edits";
import type { AttributeRule, ChildRule, Schema } from "../xml/schema";
import { type Element, Source } from "../xml/source";

const USUAL_LENGTH = 60;
const LARGEST_LABEL = 24;

function blankValue(
  known: Known,
  element: Element,
  { name, types, choices, min }: AttributeRule,
): string | number {
  const names = () => completionsFor(known, element, name, types);
  if (name === "id") return freshId(takenIds(known.root), element.name);
  if (types.includes("path")) return names()[0] ?? "?";
  if (types.includes("length") || types.includes("decimal")) return USUAL_LENGTH;
  if (types.includes("int")) return Math.max(min ?? 0, name === "count" ? 2 : 0);
  if (types.includes("expression")) return 1;
  return choices[0] ?? (types.includes("text") ? "…" : (names()[0] ?? name));
}

export const freshCommand = ({ root }: Known) =>
  freshId(
    new Set(
      [...root.descendants()].flatMap((each) => each.get("command") ?? each.get("key") ?? []),
    ),
    "command",
  );

/** A handler needs something to set it off, which depends on where it stands. */
function trigger(known: Known, parent: Element, title: string): Values {
  const events: Record<string, string> = { deck: "empty", phase: "phase-start", choice: "chosen" };
  if (parent.name === "game") return { event: "turn-start" };
  if (parent.parent?.name === "game" || parent.name === "phase")
    return { event: events[parent.name] ?? "gain" };
  return { key: freshCommand(known), title };
}

const isInZone = (element?: Element): boolean =>
  element !== undefined && (ZONES.includes(element.name) || isInZone(element.parent));

/** Outside a zone a step must name the pile that it works on, and a move where it goes. */
function usualZones(
  { game }: Known,
  parent: Element,
  { name, type }: ChildRule,
  has: string[],
): Values {
  if (!type.endsWith("-step")) return {};
  const [deck, open] = [game?.first("deck"), game?.all("pile", "row", "area")[0]];
  if (name === "move") return { to: open?.get("id") ?? "table" };
  const attribute = ["deck", "zone"].find((each) => has.includes(each));
  return attribute && !isInZone(parent) ? { [attribute]: (deck ?? open)?.get("id") } : {};
}

/** What shows how it is meant: a label that can be read on any picture, and a step that counts. */
function examples(known: Known, parent: Element, name: string): Values {
  const [own] = ownProperties(known, parent);
  if (name === "end-game") return { winner: "{@seat}" };
  if (name === "set") {
    const counted = own ?? known.game?.first("track")?.get("id");
    return counted ? { name: counted, value: `${inExpression(counted)} + 1` } : {};
  }
  if (name !== "label") return {};
  const set = componentOf(parent);
  const width = set?.number("width") ?? USUAL_LENGTH;
  const height = set?.number("height") ?? width;
  const size = Math.min(LARGEST_LABEL, Math.ceil(Math.min(width, height) / 3));
  const y = Math.round(height / 2 - 0.7 * size);
  return { text: `{${own ? inExpression(own) : "@title"}}`, y, size, background: "#ffffff" };
}

export function blankElement(
  schema: Schema,
  known: Known,
  parent: Element,
  child: ChildRule,
  title: string,
): string {
  const { name, type } = child;
  if (name === "on") return tag(name, trigger(known, parent, title));
  const probe = new Source(tag(name)).root ?? parent;
  const { attributes } = schema.ruleOfType(type);
  const required = attributes
    .filter(({ isRequired }) => isRequired)
    .map((rule) => [rule.name, blankValue(known, probe, rule)]);
  const zones = usualZones(
    known,
    parent,
    child,
    attributes.map((rule) => rule.name),
  );
  return tag(name, { ...zones, ...Object.fromEntries(required), ...examples(known, parent, name) });
}

/** What an author expects to be asked of an element, besides what it requires or already has. */
export function usualAttributes(element: Element): string[] {
  const usual: Record<string, string> = {
    on: element.get("event") ? "when" : "title when",
    deck: "title of discard",
    pile: "title",
    row: "title of",
    area: "title",
    track: "title min max",
    grid: "show-numbers",
    module: "title",
    game: "title",
    seat: "title colour",
    option: "title values",
    property: "value",
    move: "from to",
    draw: "deck count",
    deal: "deck count",
    shuffle: "zone",
    roll: "from",
    place: "to",
    turn: "",
    repeat: "count",
    "end-game": "winner",
    label: "x y",
    ask: "id type title",
    region: "id title",
    spot: "title",
    die: "faces copies",
  };
  return usual[element.name]?.split(" ") ?? [];
}
