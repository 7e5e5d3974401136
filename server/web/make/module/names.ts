/** The names that a module declares, to complete and to keep clear of. */
import { isList, isPicture, isText } from "../draft/files";
import type { Element } from "../xml/source";

export const ZONES = ["deck", "pile", "row", "area", "grid", "map", "hand"];
export const COMPONENTS = ["cards", "tokens", "pieces", "coins", "dummy", "token", "piece", "die"];

const RESERVED = ["table", "box", "hand", "here", "stack", "stacks"];
const BUILT_IN =
  "@seat @turn @players @id @title @zone @region @place @rolled @angle @x @y count( sum( seats( min( max( if(";
const LONGEST_ID = 40;
/** The attributes whose path is that of a folder. */
const FOLDERS = ["folder", "icons"];

/** What a module has, as far as the editor knows. */
export interface Known {
  root: Element;
  game?: Element;
  /** The ids that lists give, and those of seats that are only counted. */
  pieces: string[];
  seats: string[];
  paths: string[];
  /** Those of a set's list that are properties of its pieces. */
  columns(set: Element): string[];
}

const valuesOf = (elements: Iterable<Element> = [], attribute = "id") =>
  [...elements].flatMap((element) => element.get(attribute) ?? []);

export const titleOf = (element: Element) =>
  element.get("title") ??
  (element.get("id") ?? "").replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

export function idFrom(words: string, otherwise: string): string {
  const plain = words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return (
    plain
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, LONGEST_ID)
      .replace(/^-|-$/g, "") || otherwise
  );
}

export const inExpression = (name: string) => (/^[a-z][\w-]*$/i.test(name) ? name : `[${name}]`);

/** The track that keeps each seat's score. */
export function scoreOf(game: Element): Element | undefined {
  const tracks = game.all("track").filter((track) => track.is("each-seat"));
  return tracks.find((track) => track.get("id") === "score") ?? tracks[0];
}

export function takenIds(root: Element): Set<string> {
  const written = root.source.text.matchAll(/\sid\s*=\s*["']([^"']*)/g);
  return new Set([...RESERVED, ...[...written].map(([, id = ""]) => id)]);
}

/** It is then `taken` too. */
export function freshId(taken: Set<string>, wish: string): string {
  let id = wish;
  for (let number = 2; taken.has(id); number++) id = `${wish.replace(/-\d+$/, "")}-${number}`;
  taken.add(id);
  return id;
}

/** The element of the system that it stands in, or is. */
export const componentOf = (element?: Element): Element | undefined =>
  !element || element.parent?.name === "system" ? element : componentOf(element.parent);

/** The names of what the pieces that it belongs to have, from their list and their traits. */
export function ownProperties(known: Known, element: Element): string[] {
  const set = componentOf(element);
  return set ? [...known.columns(set), ...valuesOf(set.all("property"), "name")] : [];
}

function fitsPath(element: Element, attribute: string, path: string): boolean {
  if (attribute === "list") return isList(path);
  if (attribute === "script") return path.endsWith(".lua");
  if (attribute === "help") return /\.(md|txt)$/.test(path);
  if (element.name === "sound") return /\.(wav|mp3|ogg)$/i.test(path);
  return isPicture(path) || (element.name === "chart" && isText(path));
}

function namesFor(known: Known, element: Element, attribute: string, types: string[]): string[] {
  const { root, game, pieces, seats, paths } = known;
  const system = root.first("system");
  const inGame = (...names: string[]) => valuesOf(game?.all(...names));
  const anywhere = (name: string, key = "id") =>
    valuesOf(
      [...root.descendants()].filter((each) => each.name === name),
      key,
    );
  const zones = () => [...inGame(...ZONES), "hand", "table", "box"];
  const values = () => [
    ...ownProperties(known, element),
    ...inGame("track", "option"),
    ...anywhere("property", "name"),
    ...(system?.all(...COMPONENTS).flatMap(known.columns) ?? []),
  ];
  const acting = types.includes("reference") ? ["{@seat}"] : [];
  const kinds: [boolean, () => string[]][] = [
    [
      types.includes("path"),
      () =>
        FOLDERS.includes(attribute)
          ? paths.flatMap((path) => /^(.+)\//.exec(path)?.[1] ?? [])
          : paths.filter((path) => fitsPath(element, attribute, path)),
    ],
    [attribute === "name", values],
    [attribute === "winner", () => ["{@seat}", ...seats, "nobody"]],
    [
      types.includes("expression") || types.includes("text"),
      () => [...values(), ...zones(), ...seats, ...BUILT_IN.split(" ")],
    ],
    [element.name === "inherit", () => valuesOf(system?.all("prototype"))],
    [
      /^(of|pieces?|like|rotor)$/.test(attribute),
      () => [...valuesOf(system?.all(...COMPONENTS)), ...inGame("group"), ...pieces],
    ],
    [attribute === "deck", () => inGame("deck")],
    [/^(to|from|in|zones?|map|discard|aside|unseen|else-from|removed)$/.test(attribute), zones],
    [/^(seats?|owner|active|hand|shared-with)$/.test(attribute), () => [...seats, ...acting]],
    [/^(region|neighbours)$/.test(attribute), () => anywhere("region")],
    [attribute === "place", () => anywhere("spot")],
    [/^(keys?|on-move)$/.test(attribute), () => anywhere("on", "key")],
    [/^boards?$/.test(attribute), () => valuesOf(system?.all("board"))],
    [
      /^(procedure|phase|choice|inventory|thread|shade)$/.test(attribute),
      () => anywhere(attribute),
    ],
  ];
  return kinds.find(([applies]) => applies)?.[1]() ?? [];
}

/** What may stand in an attribute, each name once. */
export const completionsFor = (
  known: Known,
  element: Element,
  attribute: string,
  types: string[],
) => [...new Set(namesFor(known, element, attribute, types))];

/** The text with its last word completed in each way that fits. */
export function completed(text: string, names: string[], isPhrase: boolean, most = 30): string[] {
  const word = isPhrase ? (/[@\w-]*$/.exec(text)?.[0] ?? "") : text;
  const start = text.slice(0, text.length - word.length);
  const fitting = names.filter((name) => name.toLowerCase().includes(word.toLowerCase()));
  return fitting
    .slice(0, most)
    .map((name) => (name[0] === "{" ? start.replace(/\{$/, "") : start) + name);
}
