// Small VASSAL modules, written as VASSAL writes them, and tables at which they are played.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catchUp, sitDown } from "./client.mjs";
import { printed } from "./modtool.mjs";
import { png, zip } from "./pictures.mjs";
import { scratchFolder, startServer } from "./server.mjs";

/** Joins fields, and escapes the separator within them. */
export const sequence = (between, ...fields) =>
  fields.map((field) => String(field).replaceAll(between, `\\${between}`)).join(between);

export const ctrl = (letter) => `${letter.charCodeAt(0)},130`;
export const named = (name) => `57400,0,${name}`;
export const list = (...items) => sequence(",", ...items);

/** A trait with its fields, and by `.state()` a state. */
export function trait(...fields) {
  const type = sequence(";", ...fields);
  return { type, own: "", state: (own) => ({ type, own: String(own) }) };
}

/** The command that adds a piece. Its traits come outermost first. */
export function piece(name, traits = [], { image = "a.png", id = "null", at, gpid = "" } = {}) {
  let type = sequence(";", "piece", "", "", image, name);
  let state = sequence(";", ...(at ?? ["null", 0, 0]), gpid);
  for (const outer of [...traits].reverse()) {
    type = sequence("\t", outer.type, type);
    state = sequence("\t", outer.own, state);
  }
  return `+/${sequence("/", id, type, state)}`;
}

const escaped = (text) =>
  String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** A component. Its class is given from VASSAL.build. on, unless it starts with "=". */
export function part(kind, attributes = {}, ...children) {
  const name = kind.startsWith("=") ? kind.slice(1) : `VASSAL.build.${kind}`;
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${pairs.join("")}>${children.join("")}</${name}>`;
}

export const slot = (name, traits, more = {}) =>
  part(
    more.kind ?? "widget.PieceSlot",
    { entryName: name, gpid: more.gpid ?? "" },
    escaped(piece(name, traits, more)),
  );
export const card = (name, traits, more) =>
  slot(name, traits, { kind: "widget.CardSlot", ...more });
export const stack = (x, y, ...slots) => part("module.map.SetupStack", { x, y }, ...slots);
export const deck = (name, settings, ...children) =>
  part(
    "module.map.DrawPile",
    {
      name,
      x: 700,
      y: 500,
      width: 40,
      height: 40,
      faceDown: "Always",
      shuffle: "Never",
      ...settings,
    },
    ...children,
  );
export const board = (name, ...grid) =>
  part("module.map.boardPicker.Board", { name, image: "board" }, ...grid);
export const picker = (...boards) => part("module.map.BoardPicker", {}, ...boards);
export const map = (mapName, ...children) =>
  part(
    "module.Map",
    { mapName },
    children.some((child) => child.includes("BoardPicker")) ? "" : picker(board("Board")),
    ...children,
  );
export const prototypes = (all) =>
  part(
    "module.PrototypesContainer",
    {},
    ...Object.entries(all).map(([name, traits]) =>
      part("module.PrototypeDefinition", { name }, escaped(piece("", traits, { image: "" }))),
    ),
  );
export const globals = (all) =>
  part(
    "module.properties.GlobalProperties",
    {},
    ...Object.entries(all).map(([name, initialValue]) =>
      part("module.properties.GlobalProperty", { name, initialValue }),
    ),
  );

export const marker = (name, value) => trait("mark", name).state(value);
export const label = (text) =>
  trait("label", "", "", 10, "", "0,0,0", "c", 0, "c", 0, "c", "c").state(text);
export const mask = trait("obs", ctrl("M"), "back.png", "Mask", "I", "?", "side:").state("null;");
export const report = (key, format) => trait("report", list(key), format, "", "").state(-1);
/** Commands of a dynamic or global property, each [title, key, ...change]. */
export const changes = (...commands) =>
  list(...commands.map(([title, key, ...change]) => sequence(":", title, key, list(...change))));

export const buildFile = (...parts) =>
  part(
    "GameModule",
    { name: "Trial", version: "1.2" },
    part("module.PlayerRoster", {}, "<entry>Blue</entry><entry>Red</entry>"),
    ...parts,
  );

export const PICTURES = {
  "images/a.png": png(40, 40),
  "images/b.png": png(40, 40, [0, 0, 200]),
  "images/back.png": png(40, 40, [0, 0, 0]),
  "images/board.gif": png(800, 600),
};

export function fileOf(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export const vmod = (parts, files = {}) =>
  fileOf("trial.vmod", zip({ "buildFile.xml": buildFile(...parts), ...PICTURES, ...files }));

export function vsav(...commands) {
  const text = Buffer.from(["begin_save", ...commands, "end_save"].join("\x1b"));
  return zip({
    savedGame: `!VCSK5a${Buffer.from(text.map((byte) => byte ^ 0x5a)).toString("hex")}`,
  });
}

/** Imports a module, which must then pass `check`, and returns its folder. */
export function imported(file, ...flags) {
  const folder = join(scratchFolder(), "trial");
  printed("import", file, "-o", folder, ...flags);
  printed("check", folder);
  assert.match(readFileSync(join(folder, "module.xml"), "utf8"), /"urn:fogtable:module:2"/);
  return folder;
}

/** Seats Blue and Red at a table of the folder, and gives them ways to act and to look. */
export async function tableOf(t, folder, options = {}) {
  const modules = scratchFolder();
  printed("pack", folder, "-o", join(modules, "trial.fogmod"));
  const server = await startServer({ modules });
  t.after(() => server.stop());
  const party = await sitDown(server, { module: "trial", options });
  const first = party.blue ?? party.everyone[1];
  const all = (id, client = first) =>
    Object.entries(client.view.pieces)
      .filter(([, seen]) => seen.id === id)
      .map(([handle, seen]) => ({ ...seen, handle: Number(handle) }));
  const one = (id, client) => all(id, client)[0];
  const act = async (action, client = first) => {
    await client.act(action);
    await catchUp(party.everyone);
  };
  const entriesOf = async (query, client = first) => {
    const address = `${server.url}/api/tables/${party.table.id}/menu${query}`;
    const headers = { authorization: `Bearer ${client.key}` };
    return (await (await fetch(address, { headers })).json()).entries;
  };
  return {
    ...party,
    server,
    layout: await (await fetch(`${server.url}/api/tables/${party.table.id}`)).json(),
    all,
    one,
    act,
    /** Asks a route of the table. */
    async get(path, client = party.blue) {
      const headers = { authorization: `Bearer ${client.key}` };
      const answer = await fetch(`${server.url}/api/tables/${party.table.id}/${path}`, { headers });
      return { status: answer.status, body: await answer.json() };
    },
    use: (id, key, more = {}) => act({ action: "use", piece: one(id).handle, key, ...more }),
    menu: (id) => entriesOf(`?piece=${one(id).handle}`),
    buttons: (client) => entriesOf("", client),
    press: (key, more = {}) => act({ action: "use", key, ...more }),
    move: (id, to, x, y) => act({ action: "move", piece: one(id).handle, to, x, y }),
    at: (id) => [one(id).x, one(id).y],
    words: (id) => (one(id).look ?? []).flatMap((shown) => shown.text ?? []).join("|"),
    pictures: (id) => one(id).look.filter((shown) => shown.image).length,
    said: (client = first) => client.view.log.flatMap((line) => line.text ?? []).at(-1),
  };
}

export const play = (t, parts, files) => tableOf(t, imported(vmod(parts, files)));
