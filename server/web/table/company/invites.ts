import { type Invites, invitesTo } from "../../net/invites";
import { recall } from "../../net/memory";
import { useLoaded } from "../../ui/hooks";
import { usePlay } from "../context";

/** The invitations that still work, as far as this browser may know them. */
export function useInvites(): Invites {
  const { layout, view, presence } = usePlay().table;
  const taken = layout.seats.filter(({ id }) => view.seats[id]?.taken).map(({ id }) => id);
  // The seats of a loaded save are taken before they are claimed, which only presence tells.
  const { value, stale } = useLoaded(`${taken} ${presence?.seats}`, () => invitesTo(layout));
  const { invites, watch } = recall(layout.id);
  const known = value ?? { seats: invites, watch, fresh: false };
  if (known.fresh && !stale) return known;
  const free = Object.entries(known.seats).filter(([seat]) => !taken.includes(seat));
  return { ...known, seats: Object.fromEntries(free) };
}
