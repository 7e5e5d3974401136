import { sentence } from "../../state/log";
import { faceLook } from "../../state/looks";
import { noticesOf } from "../../state/status";
import { classes } from "../../ui/hooks";
import { usePlay } from "../context";
import { Face } from "../Face";

export function Notices() {
  const { table } = usePlay();
  return (
    <div class="notices" aria-live="assertive">
      {noticesOf(table).map(({ card, headline, detail, asides, final }) => (
        <p key={`${headline} ${detail}`} class={classes("notice", final && "final")}>
          {card && card in table.catalogue.pieces && (
            <span class="thumb">
              <Face look={faceLook(table, card)} />
            </span>
          )}
          <span>
            <strong>{headline}</strong> {detail}
            {asides?.map((line, index) => (
              <strong key={index} class="aside">
                {sentence(table, line)}
              </strong>
            ))}
          </span>
          {asides?.map(({ cards: [shown = ""] = [] }, index) => (
            <span key={index} class="thumb">
              <Face look={faceLook(table, shown)} />
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}
