/** Changes to elements, each as small as it can be: comments, quotes and layout stay as they are. */
import type { Change, Element } from "./source";

export type Values = Record<string, string | number | boolean | undefined>;

const STEP = "  ";
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", '"': "&quot;", "'": "&apos;" };

/** Leaves out what XML cannot hold at all. */
const lawful = (text: string) =>
  text.replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "");

export const escapedText = (text: string) =>
  lawful(text)
    .replace(/[&<]/g, (sign) => ESCAPES[sign] ?? sign)
    .replaceAll("]]>", "]]&gt;");

const escapedValue = (value: string, quote = '"') =>
  escapedText(value)
    .replaceAll(quote, ESCAPES[quote] ?? quote)
    .replace(/[\t\n\r]/g, (space) => `&#${space.charCodeAt(0)};`);

const written = (values: Values) =>
  Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapedValue(`${value}`)}"`))
    .join("");

/** The text of a new element. */
export function tag(name: string, values: Values = {}, ...children: string[]): string {
  const inner = children.map((child) => `\n${STEP}${child.replaceAll("\n", `\n${STEP}`)}`).join("");
  return `<${name}${written(values)}${inner ? `>${inner}\n</${name}>` : "/>"}`;
}

/** The text of a new element that holds only words. Their line breaks survive indenting. */
export const withWords = (name: string, values: Values, words: string) =>
  `<${name}${written(values)}>${escapedText(words).replaceAll("\n", "&#10;")}</${name}>`;

function startOfSpace(text: string, position: number, space = " \t\r\n"): number {
  let start = position;
  while (start > 0 && space.includes(text.charAt(start - 1))) start--;
  return start;
}

/** `undefined` removes an attribute. */
export function setAttributes(element: Element, values: Values): Change[] {
  const { text } = element.source;
  const added: Values = {};
  const changes = Object.entries(values).flatMap(([name, value]) => {
    const old = element.attributes.get(name);
    if (!old) added[name] = value;
    if (!old || old.value === value?.toString()) return [];
    if (value === undefined) return { from: startOfSpace(text, old.from), to: old.to, insert: "" };
    return {
      from: old.quote + 1,
      to: old.to - 1,
      insert: escapedValue(`${value}`, text[old.quote]),
    };
  });
  const end = [...element.attributes.values()].at(-1)?.to ?? element.from + 1 + element.name.length;
  const insert = written(added);
  return insert ? [...changes, { from: end, to: end, insert }] : changes;
}

function indentOf({ source: { text }, from }: Element): string {
  const line = text.lastIndexOf("\n", from) + 1;
  return /^[ \t]*/.exec(text.slice(line, from))?.[0] ?? "";
}

const beginsLine = ({ source: { text }, from }: Element) =>
  text[startOfSpace(text, from, " \t") - 1] === "\n";

/** Its text, as `tag` would give it. */
export const detached = (element: Element) =>
  element.xml.replaceAll("\r\n", "\n").replaceAll(`\n${indentOf(element)}`, "\n");

function opened(element: Element, inner: string): Change[] {
  const from = startOfSpace(element.source.text, element.to - "/>".length);
  return [{ from, to: element.to, insert: `>${inner}</${element.name}>` }];
}

/** Puts new elements among the children, by default after the last. */
export function insert(
  parent: Element,
  elements: string[],
  index = parent.children.length,
): Change[] {
  const { text, newline } = parent.source;
  const [outer, model] = [indentOf(parent), parent.children.find(beginsLine)];
  const start = newline + (model ? indentOf(model) : outer + (outer.includes("\t") ? "\t" : STEP));
  const lines = elements.map((element) => start + element.replaceAll("\n", start)).join("");
  if (elements.length === 0) return [];
  if (parent.closing === undefined) return opened(parent, lines + newline + outer);

  const end = parent.children[index - 1]?.to ?? parent.tag.to;
  // A comment on the same line speaks of what stands before it.
  const at =
    end + (/^[ \t]*<!--(?:(?!-->).)*-->/.exec(text.slice(end, end + 500))?.[0].length ?? 0);
  if (!model && parent.children.length > 0)
    return [{ from: at, to: at, insert: elements.join("").replace(/>\s*\n\s*</g, "><") }];
  const isLast = !text.slice(at, parent.closing).includes("\n") && index >= parent.children.length;
  return [{ from: at, to: at, insert: isLast ? lines + newline + outer : lines }];
}

export function remove(element: Element): Change[] {
  const { text, newline } = element.source;
  const start = startOfSpace(text, element.from, " \t");
  if (!beginsLine(element)) return [{ from: start, to: element.to, insert: "" }];
  const [, spaces = "", lineEnd] =
    /^([ \t]*)(\r?\n)?/.exec(text.slice(element.to, element.to + 200)) ?? [];
  const to = element.to + spaces.length;
  const before = text.startsWith(newline, start - newline.length) ? newline.length : 1;
  return [{ from: lineEnd ? start - before : element.from, to, insert: "" }];
}

/** For an element that holds only words. */
export function setText(element: Element, words: string): Change[] {
  if (words === element.text) return [];
  if (element.closing === undefined) return opened(element, escapedText(words));
  return [{ from: element.tag.to, to: element.closing, insert: escapedText(words) }];
}

export const swap = (one: Element, other: Element): Change[] => [
  { from: one.from, to: one.to, insert: other.xml },
  { from: other.from, to: other.to, insert: one.xml },
];
