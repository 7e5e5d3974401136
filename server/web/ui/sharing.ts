import { fetchClub } from "../net/api";
import type { Club } from "../protocol";
import { type Address, formatAddress } from "../state/address";
import { useLoaded } from "./hooks";

let asked: Promise<Club | undefined> | undefined;

/** How the server was started. That holds for as long as the page is open. */
export function standingClub(): Promise<Club | undefined> {
  asked ??= fetchClub().catch(() => {
    asked = undefined;
    return undefined;
  });
  return asked;
}

/** Links for other devices. The laptop that serves a LAN may know itself only as localhost. */
export function useLinks(): (address: Address) => string {
  const { value: club } = useLoaded("club", standingClub);
  return (address) =>
    (club?.lan ? new URL(club.address).origin : location.origin) + formatAddress(address);
}
