import { Stepper } from "../../ui/Stepper";
import { useEditing } from "../context";
import { w } from "../text";
import { insert, setAttributes, tag } from "../xml/edits";
import type { Element } from "../xml/source";

const MOST_DEALT = 99;

/** The size of the opening hands, unless the game works that out or deals in a way of its own. */
export function Dealt({ deck }: { deck: Element }) {
  const { draft } = useEditing();
  const [game, id] = [deck.parent, deck.get("id")];
  if (!game || deck.is("each-seat") || game.first("rules")) return null;
  const setup = game.all("on").find((on) => on.get("event") === "setup" && !on.get("when"));
  const deals = [...game.descendants()].filter(
    (step) => step.name === "deal" && step.get("deck") === id,
  );
  const deal = deals.find((step) => step.parent === setup && !step.get("when"));
  const isPlain = deal && !deal.get("until") && !deal.get("to");
  const count = !deal ? 0 : deal.get("count") === undefined ? 1 : deal.number("count");
  const isDealtOtherwise = deals.some((step) => step.parent?.get("event") !== undefined);
  if (count === undefined || (deal ? !isPlain : isDealtOtherwise)) return null;
  const change = (wished: number) =>
    wished >= 0 &&
    draft.edit(w.labels.change(w.forms.dealt), () => {
      if (deal) return setAttributes(deal, { count: wished });
      const step = tag("deal", { deck: id, count: wished });
      return setup ? insert(setup, [step]) : insert(game, [tag("on", { event: "setup" }, step)]);
    });
  return (
    <div class="dealt">
      {w.forms.dealt}
      <Stepper label={w.forms.dealt} value={count} min={0} max={MOST_DEALT} change={change} />
    </div>
  );
}
