import { answerEntry } from "../../menus/asking";
import { questionOf } from "../../state/asking";
import { asSeen } from "../../state/grid";
import { classes } from "../../ui/hooks";
import { askingOf, usePlay } from "../context";
import { pin } from "./place";

/** Among more markers than this, each shows its title only when it is pointed at. */
const MOST_TITLED = 24;

/** The regions or places that would answer the question at hand. */
export function Markers() {
  const play = usePlay();
  const asking = askingOf(play);
  const { options = [], answer } = questionOf(asking) ?? {};
  if (!asking) return null;
  return (
    <div class={classes("markers", options.length > MOST_TITLED && "many")}>
      {options.map(({ id, title, x, y }, index) =>
        x === undefined || y === undefined ? null : (
          <button
            key={index}
            type="button"
            class={classes("marker offered", id === answer && "picked")}
            style={pin(asSeen(play.table, { x, y }))}
            tabIndex={-1}
            onClick={() => play.perform(answerEntry(asking, id))}
          >
            <span>{title}</span>
          </button>
        ),
      )}
    </div>
  );
}
