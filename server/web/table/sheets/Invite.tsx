import { useState } from "preact/hooks";
import { seatEntries } from "../../menus/company";
import type { Seat } from "../../protocol";
import { formatAddress } from "../../state/address";
import { isAway } from "../../state/company";
import { LONGEST_NAME, seatName } from "../../state/names";
import { t } from "../../text";
import { Ask } from "../../ui/Ask";
import { CopyLink } from "../../ui/CopyLink";
import { Icon } from "../../ui/Icon";
import { Qr } from "../../ui/Qr";
import { SeatMark } from "../../ui/SeatMark";
import { SeatRow } from "../../ui/SeatRow";
import { useLinks } from "../../ui/sharing";
import { useCompany } from "../company/context";
import { useInvites } from "../company/invites";
import { Gathering } from "../company/SharedScreen";
import { usePlay } from "../context";

function TakenSeat({ seat: { id, title } }: { seat: Seat }) {
  const { table, perform } = usePlay();
  const name = seatName(table, id);
  const facts = table.view.seats[id]?.taken
    ? [name === title ? t.invitation.taken : name, isAway(table, id) && t.company.away]
    : [t.invitation.free];
  return (
    <SeatRow
      title={title}
      mark={<SeatMark seats={table.layout.seats} seat={id} />}
      note={facts.filter(Boolean).join(" · ")}
    >
      {seatEntries(table, id).map((entry) => (
        <button key={entry.label} type="button" class="button" onClick={() => perform(entry)}>
          {entry.label}
        </button>
      ))}
      <SeatComputer seat={id} />
    </SeatRow>
  );
}

function SeatComputer({ seat }: { seat: string }) {
  const { table, act } = usePlay();
  const { layout, view, me } = table;
  if (!layout.rules?.has_bot || view.status !== "waiting" || !me) return null;
  if (view.seats[seat]?.taken) return null;
  return (
    <button type="button" class="button" onClick={() => act({ action: "bot", seat })}>
      {t.invitation.seatComputer}
    </button>
  );
}

function PlayToo({ seat, invite }: { seat: Seat; invite: string }) {
  const { takeAlso } = useCompany();
  const [asking, setAsking] = useState(false);
  const take = (name: string) => {
    setAsking(false);
    takeAlso(seat.id, invite, name.trim());
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t.company.playToo}
      </button>
      {asking && (
        <Ask
          title={seat.title}
          note={t.company.playTooNote}
          label={t.company.playTooName}
          submit={t.invitation.take}
          longest={LONGEST_NAME}
          answer={take}
          close={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The seats, with a link for each free one. One code is shown at a time, so that no camera errs. */
export function Links() {
  const { layout, me } = usePlay().table;
  const { seats: invites, watch } = useInvites();
  const linkTo = useLinks();
  const [picked, setPicked] = useState<string>();
  const free = layout.seats.filter(({ id }) => invites[id]).map(({ id }) => id);
  const shown = picked !== undefined && [...free, ""].includes(picked) ? picked : free[0];

  const share = (id: string, title: string, link: string) => (
    <>
      {id !== shown && (
        <button
          type="button"
          class="icon-button"
          aria-label={t.club.showQr(title)}
          onClick={() => setPicked(id)}
        >
          <Icon name="qr" />
        </button>
      )}
      <CopyLink title={title} link={link} />
    </>
  );
  const code = (id: string, title: string, link: string) =>
    id === shown && <Qr title={title} link={link} />;
  const watching = watch && linkTo({ table: layout.id, invite: watch });
  return (
    <>
      {(free.length > 0 || !watch) && (
        <p class="note">{free.length > 0 ? t.invitation.sendLinks : t.invitation.askMaker}</p>
      )}
      <ul>
        {layout.seats.map((seat) => {
          const { id, title } = seat;
          const invite = invites[id];
          if (!invite) return <TakenSeat key={id} seat={seat} />;
          const link = linkTo({ table: layout.id, seat: id, invite });
          return (
            <SeatRow
              key={id}
              title={title}
              mark={<SeatMark seats={layout.seats} seat={id} />}
              code={code(id, title, link)}
            >
              {share(id, title, link)}
              <SeatComputer seat={id} />
              {me && <PlayToo seat={seat} invite={invite} />}
            </SeatRow>
          );
        })}
        {watching && (
          <>
            <SeatRow
              title={t.invitation.watchers}
              note={t.invitation.watchNote}
              code={code("", t.invitation.watchers, watching)}
            >
              {share("", t.invitation.watchers, watching)}
            </SeatRow>
            <SeatRow title={t.company.screen} note={t.company.screenNote}>
              <a
                class="button"
                target="_blank"
                rel="noopener"
                href={formatAddress({ table: layout.id, invite: watch, mode: "screen" })}
              >
                {t.company.openScreen}
              </a>
            </SeatRow>
          </>
        )}
      </ul>
    </>
  );
}

export function WaitingRoom() {
  const { view, mode } = usePlay().table;
  if (view.status !== "waiting" || mode === "history") return null;
  if (mode === "screen") return <Gathering />;
  return (
    <div class="waiting-room">
      <section>
        <h2>{t.lobby.status.waiting}</h2>
        <Links />
      </section>
    </div>
  );
}
