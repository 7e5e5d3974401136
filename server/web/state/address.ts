import { at, BASE } from "./base";

/** A seat without the surface, or a watcher's table for a whole room to look at. */
export type Stance = "hand" | "screen";

/** A page's address. With `seat` alone it names a seat that this browser holds or may take. */
export interface Address {
  table?: string;
  seat?: string;
  invite?: string;
  mode?: Stance;
  page?: "club" | "operator";
  token?: string;
  vault?: string;
}

export function parseAddress(path: string, fragment: string): Address {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const field = (name: string) => fields.get(name) || undefined;
  const [, first, name] = /^\/(\w+)(?:\/([\w-]+))?\/?$/.exec(path.slice(BASE.length)) ?? [];
  if (first === "club") return { page: first };
  if (first === "operator") return { page: first, token: field("token") };
  if (first === "s" && name) return { vault: name };
  if (first !== "t" || !name) return {};
  const mode = field("mode");
  return {
    table: name,
    seat: field("seat"),
    invite: field("invite"),
    ...((mode === "hand" || mode === "screen") && { mode }),
  };
}

/** The operator's token is never written back. */
export function formatAddress({ table, seat, invite, mode, page, vault }: Address): string {
  if (page) return at(`/${page}`);
  if (vault) return at(`/s/${vault}`);
  if (!table) return at("/");
  const fields = `${new URLSearchParams({ ...(seat && { seat }), ...(invite && { invite }), ...(mode && { mode }) })}`;
  return at(`/t/${table}${fields && `#${fields}`}`);
}
