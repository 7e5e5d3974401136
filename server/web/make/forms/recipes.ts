/** What authors look for by a name that no element has: a button, and the usual ends of a game. */
import { freshId, type Known, scoreOf, takenIds } from "../module/names";
import { insert, tag } from "../xml/edits";
import type { Change, Element } from "../xml/source";
import { freshCommand } from "./blanks";

export const RECIPES = ["button", "goal", "lastTurn", "lastCard"] as const;
export type Recipe = (typeof RECIPES)[number];

const USUAL_GOAL = 10;
const USUAL_TURNS = 10;

const sharedDeckOf = (game: Element) => game.all("deck").find((deck) => !deck.is("each-seat"));

export function recipesFor(game: Element): Recipe[] {
  if (game.first("rules")) return ["button"];
  const deck = sharedDeckOf(game);
  const hasEnd = deck?.all("on").some((on) => ["empty", "end"].includes(on.get("event") ?? ""));
  return RECIPES.filter((recipe) => recipe !== "lastCard" || (deck && !hasEnd));
}

/** The changes, and the index in the game of the element that shows them. */
export function addingRecipe(
  known: Known,
  game: Element,
  recipe: Recipe,
  titles: { button: string; score: string },
): { changes: Change[]; index: number } {
  const end = game.children.length;
  const last = (...elements: string[]) => ({
    changes: insert(game, elements),
    index: end + elements.length - 1,
  });
  if (recipe === "button")
    return last(tag("on", { command: freshCommand(known), title: titles.button }));

  const taken = takenIds(known.root);
  const kept = scoreOf(game)?.get("id");
  const score = kept ?? freshId(taken, "score");
  const needed = kept ? [] : [tag("track", { id: score, title: titles.score, "each-seat": true })];
  if (!game.first("procedure", "highest-score-wins"))
    needed.push(
      tag("property", { name: "top-score", value: 0 }),
      tag(
        "procedure",
        { id: "highest-score-wins" },
        tag("for-each-seat", {}, tag("set", { name: "top-score", value: score })),
        tag(
          "for-each-seat",
          {},
          tag("set", { name: "top-score", value: `max(top-score, ${score})` }),
        ),
        tag("end-game", { winner: `{seats(${score} = top-score)}` }),
      ),
    );
  const call = tag("call", { procedure: "highest-score-wins" });
  const deck = sharedDeckOf(game);
  if (recipe === "lastCard" && deck) {
    const handlers = ["end", "empty"].map((event) => tag("on", { event }, call));
    return { changes: [...insert(deck, handlers), ...insert(game, needed)], index: deck.index };
  }
  const when = recipe === "goal" ? `seats(${score} >= ${USUAL_GOAL})` : `@turn = ${USUAL_TURNS}`;
  return last(...needed, tag("on", { event: "turn-end", when }, call));
}
