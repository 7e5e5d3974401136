import type { ComponentChildren } from "preact";
import { assetUrl } from "../net/api";
import type { Card, CardSeat } from "../protocol";
import { tableTitle } from "../state/names";
import { t } from "../text";
import { Cover } from "../ui/Cover";
import { SeatMark } from "../ui/SeatMark";
import { SeatRow } from "../ui/SeatRow";

export const cardTitle = ({ module, game }: Card) =>
  module && game ? tableTitle({ module, game }) : t.club.oldTable;

function occupant({ taken, name, bot, present }: CardSeat, { status }: Card): string {
  if (!taken) return t.invitation.free;
  if (bot) return t.table.computer;
  const who = name || t.invitation.taken;
  return present || status === "over" ? who : `${who} · ${t.company.away}`;
}

interface TableCardProps {
  card: Card;
  /** What can be done about a seat. */
  offer(seat: CardSeat): ComponentChildren;
  children: ComponentChildren;
}

export function TableCard({ card, offer, children }: TableCardProps) {
  const { module, cover, status, created, seats = [] } = card;
  const facts = [status && t.lobby.status[status], t.club.since(created * 1000)];
  return (
    <li class="table-card">
      <header>
        {module && cover ? (
          <img class="cover" src={assetUrl(module.hash, cover)} alt="" />
        ) : (
          <Cover module={undefined} />
        )}
        <div>
          <h3>{cardTitle(card)}</h3>
          <p class="note">{facts.filter(Boolean).join(" · ")}</p>
        </div>
      </header>
      <ul>
        {seats.map((seat) => (
          <SeatRow
            key={seat.id}
            title={seat.title}
            mark={<SeatMark seats={card.seats ?? []} seat={seat.id} />}
            note={occupant(seat, card)}
          >
            {offer(seat)}
          </SeatRow>
        ))}
      </ul>
      <footer>{children}</footer>
    </li>
  );
}
