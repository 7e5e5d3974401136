/** The entries that a module gives to its pieces, its piles and the game. The server lists them. */
import { fetchMenu } from "../net/api";
import type { Action, Handle, LookPart, Offer, Question } from "../protocol";
import { LONE } from "../state/asking";
import { componentOf } from "../state/maps";
import { batchOf } from "../state/selection";
import { spelt } from "../state/shortcuts";
import {
  canAct,
  isForeign,
  isPile,
  isStack,
  type Placed,
  pieceOf,
  piecesIn,
  type Table,
  zoneOf,
} from "../state/table";
import { unlisted } from "../state/toolbars";
import { t } from "../text";
import type { Entry, Subject } from "./entry";

/** An offer, with the pieces that it goes to. One of a pile or the game has none. Hotspots have `keys`. */
export type Addressed = Offer & { pieces: Handle[]; keys?: string[] };

function actionOf({ key, pieces }: Addressed): Action {
  const use = { action: "use", key } as const;
  return batchOf(pieces.map((piece) => ({ ...use, piece }))) ?? use;
}

function questionsOf({ questions = [], ask, answer, choices }: Offer): Question[] {
  if (!ask && !choices) return questions;
  const options = choices?.map((id) => ({ id, title: id }));
  return [{ id: LONE, type: "text", title: ask, default: answer, options }];
}

/** The entry that sends `action`, once the offer's questions are answered. */
function asked(offer: Offer, action: Action): Entry {
  const { title, confirm, form } = offer;
  const questions = questionsOf(offer);
  return questions.length > 0
    ? { label: title, hold: { asking: { title, action, questions, answers: [], confirm, form } } }
    : { label: title, action, confirm };
}

/** What an entry that `asks` leads to. The questions depend on how the table stands. */
export async function loadQuestions(
  table: Table,
  key: string,
  { asks, confirm }: Extract<Entry, { asks: unknown }>,
): Promise<Entry> {
  const { command, piece, zone } = asks;
  const about = {
    command,
    ...(piece !== undefined && { piece: `${piece}` }),
    ...(zone && { zone }),
  };
  const [offer] = await fetchMenu(table.layout.id, key, about);
  if (!offer) throw new Error(t.asking.gone);
  return asked({ confirm, ...offer }, asks);
}

export function entryOf(offer: Addressed): Entry {
  const { shortcut, disabled, divided, title, keys, pieces } = offer;
  if (keys)
    return { label: title, uses: keys.map((key) => ({ action: "use", key, piece: pieces[0] })) };
  const shown = { disabled, ...(divided && { divided }), key: shortcut && spelt(shortcut) };
  return { ...shown, ...asked(offer, actionOf(offer)) };
}

/** Each side's window may have a button of the same name, of which a seat can use one. */
const isOutdone = ({ disabled, title, menu }: Offer, offers: Offer[]) =>
  disabled &&
  offers.some((other) => !other.disabled && other.title === title && other.menu === menu);

/** Each sub-menu stands where its first entry would. "Move/Far" is one within another. */
export function entriesOf(offers: Addressed[]): Entry[] {
  const top: Entry[] = [];
  for (const offer of offers.filter((offer) => !isOutdone(offer, offers))) {
    let level = top;
    for (const label of offer.menu?.split("/").filter(Boolean) ?? []) {
      const known = level.find((entry) => "entries" in entry && entry.label === label);
      const entries = known && "entries" in known ? known.entries : [];
      if (!known) level.push({ label, entries });
      level = entries;
    }
    const isTaken =
      offer.disabled &&
      offers.some((other) => !other.disabled && other.shortcut === offer.shortcut);
    level.push(entryOf(isTaken ? { ...offer, shortcut: undefined } : offer));
  }
  return top;
}

/** The top piece of a pile that lies face up. */
function openTop(table: Table, id: string): Placed | undefined {
  const zone = zoneOf(table, id);
  return zone && isPile(zone) && zone.face === "up" ? piecesIn(table, id).at(-1) : undefined;
}

type Hotspot = Extract<LookPart, { key: string }>;

const encloses = (outer: Hotspot, inner: Hotspot) =>
  2 * Math.abs((outer.x ?? 0) - (inner.x ?? 0)) <= outer.width - inner.width &&
  2 * Math.abs((outer.y ?? 0) - (inner.y ?? 0)) <= outer.height - inner.height;

/**
 * The hotspots that no entry stands for, since a keyboard cannot point at them. Each goes with those
 * that no click on it could miss.
 */
export function hotspotOffers({ look = [], handle }: Placed, offers: Offer[]): Addressed[] {
  const hotspots = look.filter((part): part is Hotspot => "key" in part).reverse();
  const presses = hotspots
    .map((inner) => hotspots.filter((outer) => encloses(outer, inner)).map(({ key }) => key))
    .filter((keys) => keys.length > 1 || !offers.some(({ key }) => key === keys[0]))
    .reverse();
  const distinct = [...new Map(presses.map((keys) => [JSON.stringify(keys), keys]))];
  return distinct.map(([key, keys], index) => ({
    key,
    keys,
    title: distinct.length > 1 ? t.maps.pressNumber(index + 1) : t.maps.press,
    pieces: [handle],
  }));
}

function piecesWithTraits(table: Table, subject: Subject): Placed[] {
  if ("zone" in subject) {
    const top = openTop(table, subject.zone);
    return top && componentOf(table, top)?.traits ? [top] : [];
  }
  const handles = "piece" in subject ? [subject.piece] : "pieces" in subject ? subject.pieces : [];
  return handles
    .flatMap((handle) => pieceOf(table, handle) ?? [])
    .filter((piece) => componentOf(table, piece)?.traits);
}

const hasOwnOffers = ({ layout }: Table, subject: Subject) =>
  layout.buttons === true &&
  ("buttons" in subject || ("zone" in subject && !isStack(subject.zone)));

/** Whether it is worth asking the server. */
export function hasOffers(table: Table, subject: Subject): boolean {
  return (
    canAct(table) && (hasOwnOffers(table, subject) || piecesWithTraits(table, subject).length > 0)
  );
}

/** What several pieces have in common is one offer, to those of them that can take it. */
export function merged(offers: Addressed[]): Addressed[] {
  const byKey = new Map<string, Addressed>();
  for (const offer of offers) {
    const known = byKey.get(offer.key);
    if (!known || (known.disabled && !offer.disabled)) byKey.set(offer.key, offer);
    else if (!offer.disabled)
      byKey.set(offer.key, { ...known, pieces: [...new Set([...known.pieces, ...offer.pieces])] });
  }
  return [...byKey.values()];
}

export async function loadEntries(table: Table, key: string, subject: Subject): Promise<Entry[]> {
  const ask = async (about: Record<string, string>, pieces: Handle[]) =>
    (await fetchMenu(table.layout.id, key, about)).map((offer) => ({ ...offer, pieces }));
  const [own, ...menus] = await Promise.all([
    hasOwnOffers(table, subject) ? ask("zone" in subject ? { zone: subject.zone } : {}, []) : [],
    ...piecesWithTraits(table, subject).map(async (piece) => {
      const offers = await ask({ piece: `${piece.handle}` }, [piece.handle]);
      const isPressable = !("pieces" in subject) && !isForeign(table, piece);
      return isPressable ? [...hotspotOffers(piece, offers), ...offers] : offers;
    }),
  ]);
  if ("buttons" in subject && subject.buttons === "unlisted")
    return entriesOf(unlisted(table, own));
  return entriesOf([...own, ...(menus.length > 1 ? merged(menus.flat()) : menus.flat())]);
}
