import { useState } from "preact/hooks";
import type { Handle } from "../../protocol";
import { faceLook, knownLook } from "../../state/looks";
import { ownedTitle, placeName } from "../../state/names";
import { movedTo, type Placed, piecesIn, zoneOf } from "../../state/table";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { handling, usePlay } from "../context";
import { Face } from "../Face";
import { SaveList } from "./CardList";

/** Cards laid out to be read, each with its menu. With `reorder`, arrows change their order. */
function Spread({ cards, reorder }: { cards: Placed[]; reorder?(order: Handle[]): void }) {
  const play = usePlay();
  const order = cards.map(({ handle }) => handle);
  return (
    <ol class="spread">
      {cards.map((card, index) => {
        const look = knownLook(play.table, card);
        const shift = (by: number) => () => reorder?.(movedTo(order, card.handle, index + by));
        return (
          <li key={card.handle}>
            <button
              type="button"
              aria-label={look.title}
              {...handling(play, { piece: card.handle })}
            >
              <Face look={look} />
            </button>
            {reorder && cards.length > 1 && (
              <span class="shifts">
                <IconButton
                  icon="left"
                  label={t.spread.earlier}
                  disabled={index === 0}
                  onClick={shift(-1)}
                />
                {index + 1}
                <IconButton
                  icon="right"
                  label={t.spread.later}
                  disabled={index === cards.length - 1}
                  onClick={shift(1)}
                />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Leaf({ zone, close }: { zone: string; close(): void }) {
  const { table } = usePlay();
  const cards = [...piecesIn(table, zone)].reverse();
  const pile = zoneOf(table, zone);
  const title = t.menu.zoneTitle(pile ? ownedTitle(table, pile) : t.table.stack, cards.length);
  return (
    <Dialog title={title} close={close} wide>
      <p class="note">{t.spread.leaf}</p>
      <Spread cards={cards} />
      <SaveList zone={zone} />
    </Dialog>
  );
}

export function Cards({ title, cards, close }: { title: string; cards: string[]; close(): void }) {
  const { table } = usePlay();
  return (
    <Dialog title={title} close={close} wide={cards.length > 3}>
      <ol class="spread">
        {cards.map((card, index) => (
          <li key={index}>
            <div role="img" aria-label={faceLook(table, card).title}>
              <Face look={faceLook(table, card)} />
            </div>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

function Looking({ zone, searching }: { zone: string; searching: boolean }) {
  const { table, act } = usePlay();
  const [closing, setClosing] = useState(false);
  const cards = [...piecesIn(table, zone)].reverse();
  const putBack = async () => {
    if (closing) return;
    setClosing(true);
    await act({ action: "put-back", zone });
    setClosing(false);
  };
  const reorder = (pieces: Handle[]) => act({ action: "arrange", zone, pieces });
  const title = (searching ? t.spread.searchTitle : t.spread.lookTitle)(placeName(table, zone));
  const footer = (
    <>
      {searching && <SaveList zone={zone} />}
      <button type="button" class="button primary" disabled={closing} onClick={putBack}>
        {t.spread.putBack}
      </button>
    </>
  );
  return (
    <Dialog title={title} close={putBack} wide footer={footer}>
      <p class="note">{searching ? t.spread.search : t.spread.look}</p>
      <Spread cards={cards} reorder={searching ? undefined : reorder} />
    </Dialog>
  );
}

/** Open for as long as the view says that this seat is looking into a pile. */
export function PrivateLook() {
  const { me, view } = usePlay().table;
  const found = Object.entries(view.zones).find(([, { looker }]) => looker === me);
  if (!found || view.status !== "playing") return null;
  const [zone, { searching = false }] = found;
  return <Looking key={zone} zone={zone} searching={searching} />;
}
