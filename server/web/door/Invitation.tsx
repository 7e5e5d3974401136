import { useState } from "preact/hooks";
import { invitesTo } from "../net/invites";
import { prefer, preference, recall } from "../net/memory";
import type { Layout, Seat } from "../protocol";
import { type Address, formatAddress } from "../state/address";
import { LONGEST_NAME, tableTitle } from "../state/names";
import { t } from "../text";
import type { Credentials } from "../types";
import { Brand } from "../ui/Brand";
import { CopyLink } from "../ui/CopyLink";
import { Cover } from "../ui/Cover";
import { useLoaded, useTitle } from "../ui/hooks";
import { SeatMark } from "../ui/SeatMark";
import { SeatRow } from "../ui/SeatRow";
import { useLinks } from "../ui/sharing";
import { useModules } from "../ui/translation";
import { claimSeat } from "./admission";
import { Lone } from "./Lone";

interface InvitationProps {
  layout: Layout;
  address: Address;
  enter(credentials: Credentials): void;
}

/** Offers the seat that a link names, or every seat for which this browser has an invitation. */
export function Invitation({ layout, address, enter }: InvitationProps) {
  const { id } = layout;
  const known = recall(id);
  const [name, setName] = useState(preference("name") ?? "");
  const { value: modules } = useModules();
  useTitle(tableTitle(layout));

  const linkTo = useLinks();
  const { value: open } = useLoaded(id, () => invitesTo(layout));
  if (!open) return <Lone waiting={t.common.loading} />;

  const { seat: named } = address;
  const invite = named && (address.invite ?? (layout.listed && open.seats[named]));
  const invited = named && invite ? { [named]: invite } : undefined;
  const invites = invited ?? { ...known.invites, ...open.seats };
  const seats = layout.seats.filter(
    (seat) => invites[seat.id] || (!invited && known.keys[seat.id]),
  );
  // A seat that this browser has claimed may be taken by a welcome that never arrived.
  const isOpen = (seat: Seat) => !layout.taken.includes(seat.id) || seat.id in known.claims;
  const watch = !invited && open.watch && { table: id, invite: open.watch };

  if (seats.length === 0 && !watch) return <Lone problem={t.invitation.noInvitation} />;
  if (invited && !seats.some(isOpen))
    return <Lone problem={t.invitation.refusals["used-invite"]} club={layout.listed} />;

  const take = (seat: string) => {
    prefer("name", name.trim());
    enter(claimSeat(layout, seat, invites[seat] ?? "", name.trim()));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (invited && address.seat) take(address.seat);
  };
  const offer = (seat: Seat) => {
    const key = known.keys[seat.id];
    if (!key && !isOpen(seat)) return <span class="note">{t.invitation.taken}</span>;
    const link = linkTo({ table: id, seat: seat.id, invite: invites[seat.id] });
    return (
      <>
        {!key && !invited && <CopyLink title={seat.title} link={link} />}
        <button
          type="button"
          class="button primary"
          onClick={() => (key ? enter({ key }) : take(seat.id))}
        >
          {key ? t.invitation.resume : t.invitation.take}
        </button>
      </>
    );
  };
  const asksName = seats.some((seat) => isOpen(seat) && !known.keys[seat.id]);
  const isMaker = Object.keys(known.invites).length > 0;
  const welcome = isMaker ? t.invitation.chooseSeat : t.invitation.chooseFree;
  const lead = asksName ? welcome : t.invitation.chooseHeld;
  return (
    <main class="door">
      <Brand />
      <form class="invitation" onSubmit={submit}>
        <header>
          <Cover
            module={modules?.find((module) => module.id === layout.module.id)}
            game={layout.game.id}
          />
          <div>
            <h1>{tableTitle(layout)}</h1>
            <p class="note">{invited ? t.invitation.invited : lead}</p>
          </div>
        </header>
        {asksName && (
          <label class="field">
            {t.invitation.name}
            <input
              value={name}
              maxLength={LONGEST_NAME}
              autocomplete="nickname"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        )}
        <ul>
          {seats.map((seat) => (
            <SeatRow
              key={seat.id}
              title={seat.title}
              mark={<SeatMark seats={layout.seats} seat={seat.id} />}
            >
              {offer(seat)}
            </SeatRow>
          ))}
          {watch && (
            <SeatRow title={t.invitation.watchers}>
              <CopyLink title={t.invitation.watchers} link={linkTo(watch)} />
              <a class="button" href={formatAddress(watch)}>
                {t.invitation.watch}
              </a>
              <a class="button" href={formatAddress({ ...watch, mode: "screen" })}>
                {t.company.screen}
              </a>
            </SeatRow>
          )}
        </ul>
      </form>
    </main>
  );
}
