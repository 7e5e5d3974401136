/** A deck's variant, which is a line of fog.xml, as `modtool fog` writes it. */
import { type Files, FOG, MODULE, sourceOf, withEdits, without, withText } from "../draft/files";
import { insert, remove, setAttributes, tag } from "../xml/edits";
import type { Element } from "../xml/source";

export const VARIANTS = ["none", "dummy", "remove", "piles", "last-n"] as const;
export type Variant = (typeof VARIANTS)[number];

/** The usual number of those that have one, and the most. */
export const COUNTS: Partial<Record<Variant, [number, number]>> = {
  remove: [10, 999],
  piles: [4, 12],
  "last-n": [10, 999],
};

/** So much of a deck's id is in that of its option. */
const LONGEST_IN_OPTION = 44;
const EMPTY = '<?xml version="1.0" encoding="UTF-8"?>\n<fog xmlns="urn:fogtable:fog:1">\n</fog>\n';

function linesFor(root: Element | undefined, deck: Element): Element[] {
  const game = deck.parent?.get("id");
  return (
    root
      ?.all("variant")
      .filter(
        (line) => line.get("deck") === deck.get("id") && (line.get("game") ?? game) === game,
      ) ?? []
  );
}

export function variantOf(files: Files, deck: Element): { variant: Variant; count?: number } {
  const [line] = linesFor(sourceOf(files, FOG).root, deck);
  const variant = VARIANTS.find((each) => each === line?.get("kind")) ?? "none";
  return { variant, count: line?.number("count") ?? COUNTS[variant]?.[0] };
}

/** The odds need to know how a turn uses the deck. Unless the game says, it draws one card. */
function withTypicalTurn(files: Files, deck: Element): Files {
  const game = deck.parent;
  if (game?.name !== "game" || game.all("on").some((on) => on.get("event") === "typical-turn"))
    return files;
  const draw = tag("draw", { deck: deck.get("id") });
  const step =
    game.first("turn")?.get("ends") === "in-order" ? draw : tag("for-each-seat", {}, draw);
  return withEdits(files, MODULE, () => insert(game, [tag("on", { event: "typical-turn" }, step)]));
}

/** A scenario keeps the variant that it was saved with, which the deck must then go on offering. */
function withSavedVariants(files: Files, deck: Element, variant: Variant): Files {
  const option = `fog-${deck.get("id")?.slice(0, LONGEST_IN_OPTION)}=`;
  const isLost = (setting: string) =>
    setting.startsWith(option) &&
    (variant === "none" || ![variant, "none"].includes(setting.slice(option.length)));
  const values = deck.parent?.all("option").flatMap((each) => each.all("value")) ?? [];
  return values.some((value) => value.words("sets").some(isLost))
    ? withEdits(files, MODULE, (source) =>
        setAttributes(source.at(deck.path) ?? deck, { "offers-fog": true }),
      )
    : files;
}

export function withVariant(files: Files, deck: Element, variant: Variant, count?: number): Files {
  const hasRivals = (deck.parent?.parent?.all("game").length ?? 0) > 1;
  const line = tag("variant", {
    deck: deck.get("id"),
    kind: variant,
    game: hasRivals ? deck.parent?.get("id") : undefined,
    count,
    "follows-shuffles": deck.get("discard") ? undefined : true,
  });
  const changed = withEdits(
    files.has(FOG) ? files : withText(files, FOG, EMPTY),
    FOG,
    ({ root }) => linesFor(root, deck).flatMap(remove),
    ({ root }) => (root && variant !== "none" ? insert(root, [line]) : []),
  );
  const tidied = sourceOf(changed, FOG).root?.children.length ? changed : without(changed, FOG);
  return withSavedVariants(
    variant === "none" ? tidied : withTypicalTurn(tidied, deck),
    deck,
    variant,
  );
}
