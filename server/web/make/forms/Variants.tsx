import { useState } from "preact/hooks";
import { useChart } from "../../lobby/chart";
import { oddsUrl } from "../../net/api";
import { t } from "../../text";
import { serverTranslator } from "../../text/module";
import { Dialog } from "../../ui/Dialog";
import { classes } from "../../ui/hooks";
import { Stepper } from "../../ui/Stepper";
import { useEditing } from "../context";
import { usualStart } from "../module/scenario";
import { COUNTS, VARIANTS, type Variant, variantOf, withVariant } from "../module/variants";
import { w } from "../text";
import type { Element } from "../xml/source";

/** A deck from the side, top first: a card, one that is watched for, one that may be it, one that sits out, and a gap. */
const DECKS: Record<Variant, string> = {
  none: "============",
  dummy: "======~~~!~~",
  remove: "======== ...",
  piles: "~!~ !~~ ~~!",
  "last-n": "========!===",
};
const CARDS: Record<string, string> = { "=": "plain", "!": "watched", "~": "doubtful", ".": "out" };

function DeckPicture({ variant }: { variant: Variant }) {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      {[...DECKS[variant]].map(
        (sign, index) =>
          CARDS[sign] && (
            <rect
              key={index}
              class={CARDS[sign]}
              x={sign === "." ? 14 : sign === "!" ? 10 : 6}
              y={1 + 4 * index}
              width="32"
              height="2.6"
              rx="1.3"
            />
          ),
      )}
    </svg>
  );
}

/** How a deck ends, chosen from pictures, and what that does to its odds. */
export function Variants({ deck }: { deck: Element }) {
  const { draft, preview, gameId = "", options, choose: chooseOptions } = useEditing();
  const [isEnlarged, setEnlarged] = useState(false);
  const { variant, count } = variantOf(draft.files, deck);
  const { built, errors } = preview;
  const id = deck.get("id") ?? "";
  const isShared = !deck.is("each-seat") && !deck.is("private") && !deck.get("seat");
  const isLaid =
    built?.layout?.zones.some((zone) => zone.id === id) && deck.parent?.get("id") === gameId;
  const hasOdds = built?.module.games.find((game) => game.id === gameId)?.has_odds;
  const url =
    built && isLaid && hasOdds && errors.length === 0
      ? `${oddsUrl(built.module.hash, gameId, options)}&deck=${encodeURIComponent(id)}`
      : undefined;
  const chart = useChart(url, serverTranslator());
  const usual = usualStart(deck.parent);
  const choose = (next: Variant, number?: number) => {
    draft.change(w.labels.change(w.variants.title), withVariant(draft.files, deck, next, number));
    if (usual) chooseOptions(usual);
  };
  const hasOwn = deck.all("on").some((on) => on.get("event") === "prepare");
  const most = COUNTS[variant]?.[1];
  const counting = w.variants.counts[variant] ?? "";
  if (!isShared) return null;
  return (
    <fieldset class="variants">
      <legend>{w.variants.title}</legend>
      {hasOwn && variant === "none" ? (
        <p class="note">{w.variants.own}</p>
      ) : (
        <>
          <div>
            {VARIANTS.map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === variant}
                onClick={() => choose(each)}
              >
                <DeckPicture variant={each} />
                {w.variants.kinds[each][0]}
              </button>
            ))}
          </div>
          <p class="note">{w.variants.kinds[variant][1]}</p>
          {usual && <p class="note">{w.variants.saved}</p>}
        </>
      )}
      {most && count !== undefined && (
        <p class="dealt">
          {counting}
          <Stepper
            label={counting}
            value={count}
            min={1}
            max={most}
            change={(number) => choose(variant, number)}
          />
        </p>
      )}
      {chart.value && (
        <button type="button" class="odds-thumbnail" onClick={() => setEnlarged(true)}>
          <img
            class={classes((chart.stale || preview.isStale) && "stale")}
            src={chart.value}
            alt={t.lobby.chart}
          />
          <span class="note">{w.variants.enlarge}</span>
        </button>
      )}
      {chart.value && isEnlarged && (
        <Dialog title={w.variants.title} wide close={() => setEnlarged(false)}>
          <img class="odds-enlarged" src={chart.value} alt={t.lobby.chart} />
        </Dialog>
      )}
      {chart.value && <p class="note">{w.variants.supposes}</p>}
      {chart.error && !chart.stale && variant !== "none" && (
        <p class="note">{w.variants.noOdds(chart.error.message)}</p>
      )}
    </fieldset>
  );
}
