import type {
  Admission,
  Club,
  History,
  Layout,
  Listing,
  LookPart,
  Measure,
  NewTable,
  NextTable,
  Offer,
  OptionValues,
  Position,
  Rematch,
  Summary,
  Vault,
  Wallet,
  Workshop,
} from "../protocol";
import { at } from "../state/base";
import type { Point } from "../state/camera";
import { translated } from "../state/translation";
import { inOwnLanguage } from "../text/module";
import type { Translations } from "../text/sentences";
import type { Catalogue } from "../types";
import { json, naming, request } from "./request";

const tablePath = (id: string) => at(`/api/tables/${encodeURIComponent(id)}`);

/** By a module's hash, the language in which the words in its pictures are wanted. */
export const pictureLanguages = new Map<string, string | undefined>();

/** By the hash of a module that is being edited, where its own files are found. */
export const draftPictures = new Map<string, (path: string) => string | undefined>();

export function assetUrl(hash: string, path: string): string {
  const drafted = draftPictures.get(hash)?.(path);
  if (drafted) return drafted;
  const language = /\.svg$/i.test(path) && pictureLanguages.get(hash);
  const whole = language ? `_in/${language}/${path}` : path;
  return at(`/m/${hash}/${whole.split("/").map(encodeURIComponent).join("/")}`);
}

export async function fetchModules(): Promise<Summary[]> {
  return (await json<{ modules: Summary[] }>(at("/api/modules"))).modules;
}

interface Wish {
  module: string;
  game: string;
  options: OptionValues;
  listed: boolean;
}

export function createTable(wish: Wish, password?: string) {
  return json<NewTable>(at("/api/tables"), { bearer: password, body: wish });
}

export const fetchLayout = (id: string) => json<Layout>(tablePath(id));

export async function fetchCatalogue(hash: string): Promise<Catalogue> {
  const catalogue = await json<Catalogue>(assetUrl(hash, "catalogue.json"));
  const pieces = Object.entries(catalogue.pieces).filter(([, { traits }]) => traits);
  if (pieces.length === 0) return catalogue;
  const looks = await json<Record<string, LookPart[]>>(assetUrl(hash, "looks.json"));
  for (const [id, piece] of pieces) if (Object.hasOwn(looks, id)) piece.look = looks[id];
  return catalogue;
}

export function fetchTranslations(hash: string, language: string) {
  return json<Translations>(assetUrl(hash, `words/${language}.json`));
}

export async function fetchText(url: string): Promise<string> {
  return (await request(url)).text();
}

export function fetchInvitations(id: string, key?: string) {
  return json<NewTable>(`${tablePath(id)}/invitations`, { bearer: key });
}

export function fetchHistory(id: string, key: string, from: number, all: boolean) {
  const path = `${tablePath(id)}/history?from=${from}${all ? "&all=1" : ""}`;
  return json<History>(path, { bearer: key });
}

export async function fetchMenu(id: string, key: string, about: Record<string, string>) {
  const path = `${tablePath(id)}/menu?${new URLSearchParams(about)}`;
  const { entries } = await json<{ entries: Offer[] }>(path, { bearer: key });
  return translated(entries, inOwnLanguage);
}

export function fetchPosition(id: string, key: string) {
  return json<Position>(`${tablePath(id)}/position`, { bearer: key });
}

export async function fetchInventory(id: string, key: string, inventory: string) {
  const path = `${tablePath(id)}/inventory?id=${encodeURIComponent(inventory)}`;
  return translated(await json<Listing>(path, { bearer: key }), inOwnLanguage);
}

export function fetchMeasure(id: string, key: string, thread: string, from: Point, to: Point) {
  const ends = `x=${from.x}&y=${from.y}&x2=${to.x}&y2=${to.y}`;
  const path = `${tablePath(id)}/measure?thread=${encodeURIComponent(thread)}&${ends}`;
  return json<Measure>(path, { bearer: key });
}

export function askRematch(id: string, key: string, swap: boolean, password?: string) {
  return json<Rematch>(`${tablePath(id)}/rematch`, { bearer: key, body: { swap, password } });
}

export function fetchNextTable(id: string, key: string) {
  return json<NextTable>(`${tablePath(id)}/next`, { bearer: key });
}

/** Without a secret it is the cookie's wallet. Unless it only `peek`s, it becomes the cookie's. */
export function fetchWallet(secret?: string, peek?: boolean) {
  return json<Wallet>(at("/api/wallet"), { body: { secret, peek } });
}

/** A seat that is in another wallet stays there, unless it is to `move`. Null takes it out. */
export function putInWallet(id: string, key: string, secret: string | null, move?: boolean) {
  return request(`${tablePath(id)}/wallet`, { bearer: key, body: { secret, move } });
}

export async function fetchQr(text: string): Promise<Blob> {
  return (await request(at("/api/qr"), { body: { text } })).blob();
}

export async function fetchSave(
  id: string,
  key: string,
  sealed: boolean,
  light: boolean,
): Promise<Blob> {
  const query = [sealed && "sealed=1", light && "module=0"].filter(Boolean).join("&");
  const path = `${tablePath(id)}/save${query && `?${query}`}`;
  return (await request(path, { bearer: key })).blob();
}

export function fetchCode(id: string, key: string) {
  return json<{ code: string; seat: string }>(`${tablePath(id)}/code`, { bearer: key });
}

export function loadSave(file: File, password?: string) {
  return json<NewTable | Vault>(at(`/api/saves?${naming(file)}`), { bearer: password, body: file });
}

export const fetchVault = (vault: string) => json<Vault>(at(`/api/saves/${vault}`));

export function giveCode(vault: string, code: string) {
  return json<Vault | Admission>(at(`/api/saves/${vault}`), { body: { code } });
}

export const fetchClub = () => json<Club>(at("/api/club"));

export const fetchWorkshop = () => json<Workshop>(at("/api/workshop"));

export const qrUrl = (text: string) => at(`/qr.svg?text=${encodeURIComponent(text)}`);

export function oddsUrl(module: string, game: string, options: OptionValues): string {
  const settings = Object.entries(options).map(
    ([key, value]) => `&set=${encodeURIComponent(key)}=${encodeURIComponent(value)}`,
  );
  const path = at(`/api/modules/${encodeURIComponent(module)}/odds.svg`);
  return `${path}?game=${encodeURIComponent(game)}${settings.join("")}`;
}

export function socketUrl(id: string): string {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  return `${scheme}://${location.host}${at(`/t/${encodeURIComponent(id)}/ws`)}`;
}
