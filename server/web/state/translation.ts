/** Which parts of the server's answers are a module's words. */
import { type Translate, untranslated } from "../text/module";

const PROSE = new Set(
  `title description help group label note button confirm hint prompt outcome ask menu place text
   side_titles seat_titles`.split(/\s+/),
);
/** What players wrote, and the log, which is translated as it is told. */
const LEFT_ALONE = new Set(["notes", "sketches", "log"]);
const IN_FOLDERS = new Set(["title", "menu"]);

const copies = new WeakMap<Translate, WeakMap<object, unknown>>();

function words(text: string, key: string, translate: Translate): string {
  const whole = translate(text);
  return whole === text && IN_FOLDERS.has(key) ? text.split("/").map(translate).join("/") : whole;
}

/** A button names a chart or a palette by its title. */
function roleOf(key: string, holder: object): string {
  const opensByTitle = "kind" in holder && (holder.kind === "chart" || holder.kind === "palette");
  return key === "target" && opensByTitle ? "title" : key;
}

function copyOf(value: unknown, key: string, translate: Translate): unknown {
  if (typeof value === "string") return PROSE.has(key) ? words(value, key, translate) : value;
  if (typeof value !== "object" || value === null || LEFT_ALONE.has(key)) return value;
  const known = copies.get(translate) ?? new WeakMap();
  copies.set(translate, known);
  if (!known.has(value)) {
    const within = (name: string) => (key === "seat_titles" ? key : roleOf(name, value));
    const entry = ([name, item]: [string, unknown]) => [
      name,
      copyOf(item, within(name), translate),
    ];
    const copy = Array.isArray(value)
      ? value.map((item) => copyOf(item, key, translate))
      : Object.fromEntries(Object.entries(value).map(entry));
    known.set(value, copy);
  }
  return known.get(value);
}

/** A part that a patch has left as it was keeps its translated copy, and so is not drawn again. */
export function translated<Answer>(answer: Answer, translate: Translate): Answer {
  return translate === untranslated ? answer : (copyOf(answer, "", translate) as Answer);
}
