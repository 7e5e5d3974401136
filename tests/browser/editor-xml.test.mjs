// The XML that the editor writes, as the engine plays it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { join } from "../system/support/client.mjs";
import { bearing } from "../system/support/http.mjs";
import { scratchFolder, startServer } from "../system/support/server.mjs";
import { load } from "../web/support/load.mjs";

const editor = await load(
  ...[
    "xml/source",
    "xml/edits",
    "draft/files",
    "forms/recipes",
    "module/arranging",
    "module/grids",
    "module/scenario",
    "module/variants",
  ].map((file) => `make/${file}`),
);

let server;
before(async () => {
  server = await startServer({ modules: scratchFolder() });
});
after(() => server.stop());

/** `save` takes the text of its module.xml and of any fog.xml, and gives the preview. */
async function bareDraft() {
  let { id, key, revision } = (await bearing(server, "", "/api/drafts", {})).json;
  const post = async (path, body) =>
    (await bearing(server, key, `/api/drafts/${id}/${path}`, body)).json;
  const picture = { text: '<svg xmlns="http://www.w3.org/2000/svg"/>' };
  return {
    post,
    async save(text, options, fog) {
      const files = {
        "module.xml": { text },
        "plain.svg": picture,
        "fog.xml": fog ? { text: fog } : null,
      };
      ({ revision } = await post(`files?base=${revision}`, files));
      const preview = await post("preview", { options });
      assert.deepEqual(preview.errors, []);
      return preview;
    },
    async seated(options) {
      const table = await post("tables", { options });
      const [a, b] = [
        await join(server, table, { invite: table.seats.a.invite }),
        await join(server, table, { invite: table.seats.b.invite }),
      ];
      const ask = () => bearing(server, a.key, `/api/tables/${table.id}/position`);
      const standing = async () => {
        assert.equal((await ask()).status, 409);
        await a.act({ action: "propose", what: "open-save" });
        assert.equal((await ask()).status, 409);
        await b.act({ action: "answer", agree: true });
        const { json: position } = await ask();
        await Promise.all([a.close(), b.close()]);
        return { position, view: b.view, options };
      };
      return { a, b, standing };
    },
  };
}

const LOOK = 'face="plain.svg" back="plain.svg"';

const moduleOf = (system, game) =>
  `<module xmlns="urn:fogtable:module:2" id="m" version="1">
  <system>${system}</system>
  <game id="g">
    <seat id="a"/><seat id="b"/>
    ${game}
  </game>
</module>`;

test("a grid that is fitted to four clicks has the engine's cells where the scan has them", async () => {
  const ROW = Math.sqrt(3) / 2;
  const scans = [];
  for (const [columns, rows] of [
    [7, 4],
    [8, 5],
    [30, 22],
  ])
    for (const numbering of [
      {},
      { "first-column": 0, "first-row": 0 },
      { "count-from": "bottom-right" },
    ]) {
      scans.push({ columns, rows, numbering, across: 41.5, down: 41.5, sink: 0, lean: 0 });
      // Regular and stretched hexagons, whose second line is shifted one way or the other.
      for (const [shift, stretch] of [
        [0.5, 1],
        [-0.5, 1],
        [0.5, 1.07],
      ])
        scans.push(
          {
            columns,
            rows,
            numbering,
            across: 50.3 * ROW * stretch,
            down: 50.3,
            sink: shift,
            lean: 0,
          },
          {
            columns,
            rows,
            numbering,
            across: 50.3,
            down: 50.3 * ROW * stretch,
            sink: 0,
            lean: shift,
          },
        );
    }
  const centre = ({ across, down, sink, lean }, column, row) => ({
    x: 103 + (column + (row % 2) * lean) * across,
    y: 88 + (row + (column % 2) * sink) * down,
  });
  const grids = scans.map((scan, index) => {
    const clicks = [
      [0, 0],
      [1, 0],
      [0, 1],
      [scan.columns - 1, scan.rows - 1],
    ];
    const lattice = editor.fitted(clicks.map((cell) => centre(scan, ...cell)));
    const old = new editor.Source(editor.tag("grid", scan.numbering)).root;
    const numbering = lattice.shape === "square" ? {} : scan.numbering;
    return editor.tag("grid", {
      id: `g${index}`,
      ...numbering,
      ...editor.attributesOf(lattice, old),
    });
  });
  const draft = await bareDraft();
  for (const [index, scan] of scans.entries()) {
    const { layout } = await draft.save(moduleOf("", grids[index]));
    const { cells } = layout.zones.find(({ kind }) => kind === "grid");
    assert.equal(cells.length, scan.columns * scan.rows, grids[index]);
    for (let cell = 0; cell < cells.length; cell++) {
      const { x, y } = centre(scan, cell % scan.columns, Math.floor(cell / scan.columns));
      const isThere = cells.some((each) => Math.hypot(each.x - x, each.y - y) < 2);
      assert.ok(isThere, `${grids[index]} has no cell at ${x}, ${y}`);
    }
  }
});

test("a scenario is the whole position, and leaves the usual start as it was", async () => {
  const text = moduleOf(
    `<cards id="c" count="20" ${LOOK}/><dummy id="signal" like="c" copies="2"/><die id="die"/>
     <piece id="unit" ${LOOK} width="40" height="40"><property name="hits" value="0"/><property name="name" value=""/></piece>
     <piece id="order" ${LOOK} card="true" width="126" height="176"/>
     <token id="chit" face="plain.svg" reverse="plain.svg" width="40" height="40"/>`,
    `<option id="weather" values="sun rain"/>
    <deck id="draw" of="c" discard="discard">
      <on event="prepare"><shuffle/><split parts="3"/><insert pieces="signal" part="2" count="1"/>
        <insert pieces="signal" part="3" count="1"/><shuffle part="each"/><stack/></on>
      <on event="draw" pieces="signal"><set-aside/></on>
    </deck>
    <row id="tray" of="die chit"/>
    <map id="field" x="900" y="700" width="400" height="400"><region id="hill"><property name="holder" value=""/></region></map>
    <track id="score" each-seat="true"/><property name="gold" each-seat="true" value="0"/>
    <turn ends="in-order"><phase id="plan"/><phase id="fight"/></turn>
    <on event="turn-start"><draw deck="draw"/></on>
    <on command="stir">
      <move from="hand" count="1" to="discard"/><flip from="tray" pieces="chit"/>
      <move from="tray" pieces="die" to="box"/><place piece="die" to="tray" side="5"/>
      <place piece="unit" to="field" x="30" y="70" owner="a" face="down" angle="90">
        <set name="hits" value="2"/><set name="name" value="'O''Neil &amp; {co}'"/></place>
      <place piece="unit" to="field" x="90" y="70" masked="b"/>
      <place piece="unit" to="field" x="150" y="70" cloaked="b"/>
      <place piece="order" count="2" to="table" x="200" y="500" face="down" stack="true"/>
      <set name="score" value="3"/><set name="gold" value="7"/><set name="holder" in="hill" value="'b'"/>
      <end-deck deck="draw" after-turns="2"/>
    </on>`,
  );
  const draft = await bareDraft();
  const { seated } = draft;
  const before = await draft.save(text);
  const { a, b, standing } = await seated({ weather: "rain" });
  for (const seat of [a, a, b]) await seat.act({ action: "end-turn" });
  await b.act({ action: "command", command: "stir" });
  await b.act({ action: "note", kind: "sealed", title: "Plan", text: "North,\nat dawn" });
  const played = await standing();

  const zoneOf = (id) => played.position.zones.find((zone) => zone.id === id);
  assert.deepEqual(zoneOf("field").pieces, [
    {
      piece: "unit",
      x: 30,
      y: 70,
      face: "down",
      angle: 90,
      owner: "a",
      values: { hits: "2", name: "O'Neil & {co}" },
    },
    { piece: "unit", x: 90, y: 70, masked: ["b"] },
    { piece: "unit", x: 150, y: 70, cloaked: ["b"] },
  ]);
  assert.deepEqual(zoneOf("tray").pieces, [
    { piece: "chit", side: 2 },
    { piece: "die", side: 5 },
  ]);
  const stacked = { piece: "order", x: 200, y: 500, stack: true, face: "down" };
  assert.deepEqual(played.position.zones.at(-1).pieces, [stacked, stacked]);
  // Parts of 7, 7 + 1 and 6 + 1 cards, of which two have been drawn.
  assert.deepEqual(
    zoneOf("draw").watched.map(({ first, last }) => [first, last]),
    [
      [6, 13],
      [14, 20],
    ],
  );

  let source = new editor.Source(text);
  const words = { option: "Start", usual: "Usual" };
  const made = editor.savingScenario(
    source.root.first("game"),
    before.module.games[0],
    played,
    "Dawn",
    words,
  );
  for (const step of made.steps) source = source.edited(step(source));
  const after = await draft.save(source.text);
  assert.deepEqual(after.views.a.hand, before.views.a.hand);
  assert.equal((await draft.save(source.text, made.options)).layout.options.weather, "rain");

  const { position, view } = await (await seated(made.options)).standing();
  assert.deepEqual(position, played.position);
  assert.deepEqual(
    [
      view.turn,
      view.active,
      view.phase,
      view.tracks["score:b"],
      view.zones.draw.last_turn,
      view.zones.discard.count,
    ],
    [2, "b", "fight", 3, 4, 1],
  );
  assert.deepEqual(position.values.map(({ value }) => value).sort(), ["7", "b"]);
  assert.deepEqual(position.notes, [
    { kind: "sealed", seat: "b", title: "Plan", text: "North,\nat dawn" },
  ]);
});

test("a scenario outlives its deck's variant, and the zones and tracks that it laid out", async () => {
  const text = moduleOf(
    `<cards id="c" count="20" ${LOOK}/>`,
    '<deck id="draw" of="c" discard="discard"/><track id="score" each-seat="true"/>',
  );
  const draft = await bareDraft();
  let files = new Map([["module.xml", { text }]]);
  const game = () => editor.sourceOf(files).root.first("game");
  const save = (options) =>
    draft.save(files.get("module.xml").text, options, files.get("fog.xml")?.text);
  const vary = (variant) => {
    files = editor.withVariant(files, game().first("deck"), variant);
  };
  vary("last-n");
  const [summary] = (await save()).module.games;
  const played = await (await draft.seated({ "fog-draw": "last-n" })).standing();
  const made = editor.savingScenario(game(), summary, played, "Dawn", {
    option: "Start",
    usual: "Usual",
  });
  files = editor.withEdits(files, "module.xml", ...made.steps);

  for (const [variant, cards] of [
    ["dummy", 21],
    ["remove", 10],
    ["none", 20],
  ]) {
    vary(variant);
    const usual = await save();
    assert.deepEqual(
      [usual.layout.options["fog-draw"], usual.views.a.zones.draw.count],
      [variant, cards],
    );
    const saved = await save(made.options);
    assert.deepEqual(
      [saved.layout.options["fog-draw"], saved.views.a.zones.draw.count],
      ["last-n", 21],
    );
  }
  files = editor.withEdits(files, "module.xml", () => editor.removingElements(game().all("track")));
  assert.deepEqual((await save(made.options)).layout.tracks, []);
});

test("each usual end of a game comes when it says, and the highest score wins", async () => {
  const draft = await bareDraft();
  // Each turn draws one of 4 cards. Seat b scores 5 in each of its turns, and so 10 in turn 4.
  const source = new editor.Source(
    moduleOf(
      `<cards id="c" count="4" ${LOOK}/>`,
      `<deck id="draw" of="c"/><track id="score" each-seat="true"/><turn ends="in-order"/>
      <on event="turn-end"><set name="score" value="score + if(@seat = b, 5, 1)"/><draw deck="draw"/></on>`,
    ),
  );
  const { root } = source;
  for (const [recipe, turns] of [
    ["goal", 4],
    ["lastCard", 5],
    ["lastTurn", 10],
  ]) {
    const { changes } = editor.addingRecipe({ root }, root.first("game"), recipe, {});
    const { text } = source.edited(changes);
    await draft.save(recipe === "lastTurn" ? text.replace('count="4"', 'count="12"') : text);
    const { a, b } = await draft.seated();
    for (let turn = 0; turn < turns; turn++) await [a, b][turn % 2].act({ action: "end-turn" });
    const { status, result } = [b, a][turns % 2].view;
    assert.deepEqual([recipe, status, result?.winner], [recipe, "over", "b"]);
    await Promise.all([a.close(), b.close()]);
  }
});

test("a stack that a player made comes back from a scenario as a stack", async () => {
  const source = new editor.Source(
    moduleOf(
      `<cards id="c" count="3" ${LOOK}/>`,
      `<deck id="draw" of="c"/>
      <on event="setup"><move from="draw" count="1" to="table" x="400" y="300" face="up"/></on>`,
    ),
  );
  const draft = await bareDraft();
  const [summary] = (await draft.save(source.text)).module.games;
  const { a, standing } = await draft.seated({});
  const [onto] = Object.entries(a.view.pieces).find(([, { zone }]) => zone === "table");
  await a.act({ action: "stack", from: "draw", onto: Number(onto) });
  const words = { option: "Start", usual: "Usual" };
  const made = editor.savingScenario(
    source.root.first("game"),
    summary,
    await standing(),
    "Dawn",
    words,
  );
  const { text } = made.steps.reduce((last, step) => last.edited(step(last)), source);
  const { zones } = (await draft.save(text, made.options)).views.a;
  const stacks = Object.entries(zones).filter(([id]) => id.startsWith("stack:"));
  assert.deepEqual(
    stacks.map(([, { count, x, y, face }]) => [count, x, y, face]),
    [[2, 400, 300, "up"]],
  );
});
