import { useRef } from "preact/hooks";
import type { Zone } from "../../protocol";
import { fan } from "../../state/fan";
import { knownLook, spokenName } from "../../state/looks";
import { countIn, handOf, handsOf, handsSharedWith, piecesIn } from "../../state/table";
import { pieceTarget } from "../../state/targets";
import { buttonsOf } from "../../state/toolbars";
import { t } from "../../text";
import { classes, useSize } from "../../ui/hooks";
import { handling, isLifted, usePlay } from "../context";
import { Face } from "../Face";
import { Buttons } from "../maps/Buttons";
import { markedAs, spokenMarks } from "../marking";

function Hand({ zone, main }: { zone: Zone; main: boolean }) {
  const play = usePlay();
  const ref = useRef<HTMLDivElement>(null);
  // The style sheet sets the height of a card, by the size of the window.
  const { width: room, height } = useSize(ref);
  const cards = piecesIn(play.table, zone.id).map((piece) => ({
    ...piece,
    look: knownLook(play.table, piece),
  }));
  const tallest = Math.max(1, ...cards.map(({ look }) => look.height));
  const scale = height / tallest;
  const width = Math.max(1, ...cards.map(({ look }) => look.width * scale));
  const { places, height: total } = fan(cards.length, { width, height }, room);
  const marks = (handle: number) =>
    classes(
      markedAs(play, pieceTarget(handle)),
      play.desk.selection.includes(handle) && "selected",
    );
  const title = main ? t.table.yourHand : zone.title;
  return (
    <section
      class={classes(
        "hand",
        !main && !zone.shared_with && cards.length === 0 && "vacant",
        play.over === zone.id && "over",
      )}
      style={{ flexGrow: cards.length + (main ? 8 : 1) }}
      aria-label={title}
      data-zone={zone.id}
    >
      {!main && <h2>{title}</h2>}
      <div
        ref={ref}
        class="fan"
        role="toolbar"
        aria-label={title}
        style={{ marginBottom: `${total - height}px` }}
      >
        {cards.length === 0 && main && <p class="note">{t.table.emptyHand}</p>}
        {room > 0 &&
          cards.map(({ handle, look, chosen }, index) => (
            <button
              key={handle}
              type="button"
              class={classes(
                "hand-card",
                marks(handle),
                isLifted(play, handle) && "lifted",
                chosen && "chosen",
              )}
              style={{
                width: `${look.width * scale}px`,
                transform: `translate(${places[index]?.x}px, ${places[index]?.y}px)`,
              }}
              tabIndex={index === 0 ? 0 : -1}
              aria-label={spokenName(look)}
              aria-description={spokenMarks(marks(handle)) || undefined}
              data-piece={handle}
              data-zone={zone.id}
              {...handling(play, { piece: handle }, { piece: handle })}
            >
              <Face look={look} />
              {chosen && <span class="tag">{t.table.chosen}</span>}
            </button>
          ))}
      </div>
    </section>
  );
}

/** The viewer's own hands, along the bottom of the window. */
export function Hands() {
  const { table } = usePlay();
  const { me } = table;
  // In a game without hands the tray stays a strip. Once opened it stays open, so nothing jumps.
  const used = useRef(false);
  used.current ||= table.layout.zones.some(
    ({ id, kind }) => kind === "hand" && countIn(table, id) > 0,
  );
  const needless = table.layout.rules || Object.keys(table.catalogue.backs).length === 0;
  if (!me || (needless && !used.current && buttonsOf(table, handOf(me)).length === 0)) return null;
  // Whoever holds the hands of others has little use for one more.
  const shared = handsSharedWith(table, me);
  const own = handsOf(table, me).filter(({ id }) => shared.length === 0 || countIn(table, id) > 0);
  return (
    <div class={classes("hands", !used.current && "unused")}>
      {[...handsOf(table, me), ...shared].map(({ id, title }) => (
        <Buttons key={id} zone={id} title={id === handOf(me) ? t.table.yourHand : title} />
      ))}
      {[...own, ...shared].map((zone) => (
        <Hand key={`${zone.id} ${used.current}`} zone={zone} main={zone.id === handOf(me)} />
      ))}
    </div>
  );
}
