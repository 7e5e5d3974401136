import type { Layout } from "../protocol";
import { fetchInvitations, fetchLayout } from "./api";
import { seatInvites } from "./booking";
import { recall } from "./memory";

export interface Invites {
  seats: Record<string, string>;
  watch?: string;
  /** Whether the server has just said so. Otherwise some of the seats may be taken. */
  fresh: boolean;
}

/** The server tells a player, and anyone at a listed table. The table's maker remembers. */
export async function invitesTo({ id, listed }: Layout): Promise<Invites> {
  const { keys, invites, watch } = recall(id);
  const remembered = { seats: invites, watch, fresh: false };
  const [key] = Object.values(keys);
  if (!key && !listed) return remembered;
  try {
    const table = await fetchInvitations(id, listed ? undefined : key);
    // Only the browser that loaded a save has the links to its seats, until they are claimed.
    const kept = Object.entries(invites).filter(([seat]) => !table.seats[seat] && !keys[seat]);
    const taken = kept.length > 0 ? (await fetchLayout(id)).taken : [];
    const unclaimed = Object.fromEntries(kept.filter(([seat]) => !taken.includes(seat)));
    return {
      seats: { ...unclaimed, ...seatInvites(table) },
      watch: table.watch.invite,
      fresh: true,
    };
  } catch {
    return remembered;
  }
}
