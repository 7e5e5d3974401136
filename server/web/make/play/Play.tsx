import { useState } from "preact/hooks";
import { fetchPosition } from "../../net/api";
import { noteTable } from "../../net/booking";
import { formatAddress } from "../../state/address";
import { t } from "../../text";
import { Ask } from "../../ui/Ask";
import { CopyLink } from "../../ui/CopyLink";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { Qr } from "../../ui/Qr";
import { SeatMark } from "../../ui/SeatMark";
import { SeatRow } from "../../ui/SeatRow";
import { useEditing } from "../context";
import { type Standing, savingScenario } from "../module/scenario";
import { w } from "../text";
import { Bench, type Seated } from "./Bench";

/** A table of its own, at which the author has only the seat that they take. */
function Friends({ close }: { close(): void }) {
  const { draft, gameId, options, preview } = useEditing();
  const { value: table, error } = useLoaded("", async () => {
    await draft.flush();
    const made = await draft.routes.table({ game: gameId, options, packed: true });
    noteTable(made);
    return made;
  });
  const titles = preview.built?.module.games.find(({ id }) => id === gameId)?.seat_titles;
  const seats = preview.built?.layout?.seats ?? [];
  return (
    <Dialog title={w.play.friends} close={close}>
      <p class="note">{table || error ? w.play.friendsNote : t.common.loading}</p>
      <Problem text={error?.message} />
      <ul>
        {table &&
          Object.entries(table.seats).map(([seat, { url, invite }]) => {
            const title = titles?.[seat] ?? seat;
            return (
              <SeatRow
                key={seat}
                title={title}
                mark={
                  seats.some(({ id }) => id === seat) ? (
                    <SeatMark seats={seats} seat={seat} />
                  ) : undefined
                }
                code={<Qr link={url} title={title} />}
              >
                <CopyLink link={url} title={title} />
                <a
                  class="button"
                  target="_blank"
                  rel="noopener"
                  aria-label={w.play.sitAs(title)}
                  href={formatAddress({ table: table.id, seat, invite })}
                >
                  {w.play.sit}
                </a>
              </SeatRow>
            );
          })}
      </ul>
    </Dialog>
  );
}

/** The position shows every card, so each seat agrees to that, as to an open save. */
async function standingAt({ layout, sessions: [first, ...others] }: Seated): Promise<Standing> {
  const { view, key } = first?.state ?? {};
  if (!first || !key || view?.status !== "playing") throw new Error(w.play.notPlaying);
  if (!view.open_save) {
    await first.act({ action: "propose", what: "open-save" }, { quiet: true });
    for (const other of others) await other.act({ action: "answer", agree: true }, { quiet: true });
  }
  return { position: await fetchPosition(layout.id, key), view, options: layout.options };
}

export function Play() {
  const { draft, game, gameId, options, preview, choose, attempt, go } = useEditing();
  const [isInviting, setInviting] = useState(false);
  const [seated, setSeated] = useState<Seated>();
  const { built, errors } = preview;
  if (!built?.layout)
    return (
      <p class="editor-empty">
        {errors.length > 0 ? w.check.noTable : built ? w.arrange.noGame : t.common.loading}
      </p>
    );
  const save = (title: string) => {
    const summary = built.module.games.find(({ id }) => id === gameId);
    setSeated(undefined);
    if (!game || !summary || !seated || !title.trim()) return;
    attempt(w.states.saving, async () => {
      const standing = await standingAt(seated);
      const made = savingScenario(game, summary, standing, title.trim(), w.play.scenario);
      draft.edit(w.labels.add(title), ...made.steps);
      choose(made.options);
    });
  };
  return (
    <>
      <Bench
        version={JSON.stringify([built.module.hash, built.layout.game.id, built.layout.options])}
        create={() => draft.routes.table({ game: gameId, options })}
        open={({ file, line }) => go({ tab: "source", file, line })}
      >
        {(seen) => (
          <>
            {game && !built.layout?.rules && (
              <button type="button" class="button" onClick={() => setSeated(seen())}>
                {w.play.save}
              </button>
            )}
            <button type="button" class="button primary" onClick={() => setInviting(true)}>
              <Icon name="link" />
              {w.play.friends}
            </button>
          </>
        )}
      </Bench>
      {isInviting && <Friends close={() => setInviting(false)} />}
      {seated && (
        <Ask
          title={w.play.save}
          note={w.play.saveNote}
          label={w.arrange.name}
          submit={w.add}
          answer={save}
          close={() => setSeated(undefined)}
        />
      )}
    </>
  );
}
