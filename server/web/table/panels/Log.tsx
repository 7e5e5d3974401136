import { showSpot } from "../../gestures/buttons";
import { condense, sentence, type Told } from "../../state/log";
import { faceLook } from "../../state/looks";
import { seatColour } from "../../state/names";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { usePlay } from "../context";
import { Face } from "../Face";

const MOST_PICTURES = 4;

export function LogLine({ line }: { line: Told }) {
  const play = usePlay();
  const { table, openSheet } = play;
  const text = sentence(table, line);
  if (!text) return null;
  const { cards = [], alert, say, seat, at } = line;
  const [card] = cards;
  return (
    <li
      class={classes(
        alert && "alert",
        line.undone && "undone",
        say === "turn" && "turn",
        say === "phase" && "phase",
        say === "chat" && "said",
        say === "dice" && "dice",
      )}
      style={{ "--seat": seatColour(table, seat) ?? "transparent" }}
    >
      {alert && card ? (
        <button type="button" onClick={() => openSheet({ kind: "cards", title: text, cards })}>
          {(say === "text" ? cards.slice(0, MOST_PICTURES) : [card]).map((id, index) => (
            <span key={index} class="thumb">
              <Face look={faceLook(table, id)} />
            </span>
          ))}
          {text}
        </button>
      ) : at && table.mode !== "hand" ? (
        <button
          type="button"
          class="spotted"
          title={t.tools.showSpot}
          onClick={() => showSpot(play, at)}
        >
          {text}
          <Icon name="ping" />
        </button>
      ) : (
        text
      )}
    </li>
  );
}

/** The style sheet keeps the log scrolled to its end, unless the reader has scrolled back. */
export function Log() {
  const { log } = usePlay().table.view;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="log" aria-label={t.table.log} tabIndex={0}>
      <ol>
        {condense(log).map((line, index) => (
          <LogLine key={index} line={line} />
        ))}
      </ol>
    </section>
  );
}
