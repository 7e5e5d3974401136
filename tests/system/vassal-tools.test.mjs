// Toolbars, reports of moves, and the tools of a map window.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerToJoin } from "./support/client.mjs";
import {
  board,
  card,
  changes,
  ctrl,
  deck,
  globals,
  imported,
  list,
  map,
  marker,
  mask,
  part,
  picker,
  play,
  report,
  slot,
  stack,
  tableOf,
  trait,
  vmod,
} from "./support/vassal.mjs";

const numbered = (kind, grid) =>
  part(
    `module.map.boardPicker.board.${kind}Grid`,
    { x0: 50, y0: 50, dx: 100, dy: 100, ...grid },
    part(`module.map.boardPicker.board.mapgrid.${kind}GridNumbering`, {
      first: "H",
      hType: "A",
      hOff: 0,
      vType: "N",
      vOff: 1,
      vLeading: 0,
      sep: "",
    }),
  );
const field = (settings, ...children) =>
  part(
    "module.Map",
    { mapName: "Field", ...settings },
    picker(board("Board", numbered("Square"))),
    ...children,
  );
const cloak = trait("hide", ctrl("I"), "Hide", "0,0,0", "side:", 0.3).state("null");
const keyButton = (settings) =>
  part("module.map.MassKeyCommand", { hotkey: ctrl("X"), ...settings });
const lastLine = ({ view }) => view.log.at(-1);

/** What the buttons show, with menus as lists. */
const outline = (buttons, offers) =>
  buttons.map(({ kind, target, title, icon, bare, buttons: entries }) => [
    kind,
    title ?? offers.find(({ key }) => key === target).title,
    ...(icon ? [bare ? "icon only" : "icon"] : []),
    ...(entries ? [outline(entries, offers)] : []),
  ]);

test("each window keeps its toolbar, with icons, names and menus in their order", async (t) => {
  const table = await play(t, [
    part("module.DiceButton", { name: "d6", text: "Roll", icon: "a.png" }),
    map(
      "Field",
      keyButton({ buttonText: "Deal" }),
      keyButton({ icon: "b.png", tooltip: "F", name: "Reavers" }),
      keyButton({ icon: "b.png", tooltip: "Clear tokens", name: "clr" }),
    ),
    part(
      "module.Map",
      { mapName: "War", launch: true, icon: "b.png" },
      picker(board("Board")),
      keyButton({ buttonText: "Deal" }),
      part("module.MultiActionButton", { text: "Deal all", icon: "a.png", menuItems: "Deal" }),
    ),
    part(
      "module.ChartWindow",
      { name: "Tables", text: "Tables" },
      part("widget.Chart", { chartName: "CRT", fileName: "a.png" }),
    ),
    part("module.ToolbarMenu", { tooltip: "Extras", icon: "a.png", menuItems: "Tables,Roll" }),
    part(
      "module.PlayerHand",
      { mapName: "Cards", side: "Blue" },
      picker(board("Board")),
      keyButton({ buttonText: "Discard" }),
    ),
  ]);
  const offers = await table.buttons();
  const toolbar = (zone) =>
    outline(table.layout.toolbars.find((each) => each.zone === zone).buttons, offers);
  assert.deepEqual(toolbar(undefined), [
    ["map", "War", "icon only"],
    [
      "menu",
      "Extras",
      "icon only",
      [
        ["chart", "Tables"],
        ["key", "Roll", "icon"],
      ],
    ],
  ]);
  assert.deepEqual(toolbar("field"), [
    ["key", "Deal"],
    ["key", "Reavers", "icon only"],
    ["key", "Clear tokens", "icon only"],
  ]);
  assert.deepEqual(toolbar("war"), [["key", "Deal all", "icon"]]);
  assert.deepEqual(toolbar("hand:blue"), [["key", "Discard"]]);
});

test("the log names the piece and the places, and nothing of a hidden piece", async (t) => {
  const table = await play(t, [
    field(
      {},
      stack(
        50,
        50,
        slot("Army", [
          report(ctrl("R"), "$PieceName$ rests"),
          trait("macro", "", "Rest", ctrl("R"), "", "", ""),
          mask,
          cloak,
        ]),
      ),
    ),
    part(
      "module.PrivateMap",
      { mapName: "Camp", side: "Blue" },
      picker(board("Board", numbered("Square"))),
    ),
  ]);
  const { blue, red } = table;
  const move = { say: "move", seat: "blue", from: "field", to: "field", count: 1 };
  await table.move("army", "field", 260, 140);
  assert.deepEqual(lastLine(red), {
    ...move,
    cards: ["army"],
    from_place: "A1",
    to_place: "C2",
    at: { x: 250, y: 150 },
  });
  await table.use("army", "ctrl+R");
  assert.deepEqual(lastLine(red), { say: "text", text: "Army rests", at: { x: 250, y: 150 } });

  await table.use("army", "ctrl+M");
  await table.move("army", "field", 350, 150);
  assert.deepEqual(lastLine(red), {
    ...move,
    from_place: "C2",
    to_place: "D2",
    at: { x: 350, y: 150 },
  });
  assert.deepEqual(lastLine(blue).cards, ["army"]);
  const marks = ({ view }) => Object.values(view.pieces).map(({ masked }) => masked);
  assert.deepEqual([marks(blue), marks(red)], [[undefined], [true]]);
  await table.use("army", "ctrl+M");

  const camp = table.layout.zones.find(({ id }) => id === "camp");
  const inCamp = (x, y) => table.move("army", "camp", camp.x - 400 + x, camp.y - 300 + y);
  await inCamp(150, 150);
  assert.deepEqual(lastLine(red), { ...move, to: "camp", cards: ["army"], from_place: "D2" });
  const told = red.view.log.length;
  const linesHad = async () =>
    (await answerToJoin(table.server, table.table, { key: red.key })).lines;
  await inCamp(450, 50);
  assert.equal(await linesHad(), told, "the number of lines tells of no private one");
  assert.deepEqual([lastLine(blue).from_place, lastLine(blue).to_place], ["B2", "E1"]);
  assert.equal(red.view.log.length, told);
  await table.move("army", "field", 50, 50);
  assert.equal(lastLine(red).from_place, undefined);

  await table.use("army", "ctrl+I");
  const seen = red.view.log.length;
  await table.move("army", "field", 650, 450);
  assert.equal(red.view.log.length, seen);
});

test("the log calls a board without named places by its map's name", async (t) => {
  const table = await play(t, [field({}, stack(50, 50, slot("Army", []))), map("Pitch")]);
  const { x, y } = table.layout.zones.find(({ id }) => id === "pitch");
  await table.move("army", "pitch", x, y);
  const { from_place, to, to_place } = lastLine(table.red);
  assert.deepEqual([from_place, to, to_place], ["A1", "pitch", undefined]);
});

test("a map's own formats report a stack in one line, and may leave moves unsaid", async (t) => {
  const formats = {
    moveWithinFormat: "$pieceName$ ($pieceCount$) $previousLocation$ -> $location$ *",
    createFormat: "$pieceName$ raised in $location$",
    moveToFormat: "",
    moveKey: ctrl("Q"),
    onlyReportChangedLocation: true,
  };
  const table = await play(t, [
    field(formats, stack(50, 50, slot("Army", [mask]), slot("Corps", []))),
    map("Box", stack(50, 50, slot("Fleet", []))),
    part("module.PieceWindow", { name: "Pieces" }, slot("Militia", [])),
  ]);
  const both = (x, y) =>
    ["army", "corps"].map((id) => ({
      action: "move",
      piece: table.one(id).handle,
      to: "field",
      x,
      y,
    }));
  await table.act({ action: "batch", actions: both(150, 250) });
  assert.deepEqual(lastLine(table.red), {
    say: "text",
    seat: "blue",
    text: "Army, Corps (2) A1 -> B3",
    at: { x: 150, y: 250 },
  });
  const told = table.red.view.log.length;
  await table.move("corps", "field", 160, 240);
  await table.move("fleet", "field", 450, 450);
  assert.equal(table.red.view.log.length, told);
  await table.act({ action: "make", kind: "militia", to: "field", x: 350, y: 50 });
  assert.equal(table.said(table.red), "Militia raised in D1");
  await table.use("army", "ctrl+M");
  await table.move("army", "field", 550, 50);
  assert.doesNotMatch(JSON.stringify(lastLine(table.red)), /army/i);
});

test("a thread counts hexes, squares or its scale, and reports as the module says", async (t) => {
  const thread = (threadName, settings) =>
    part("module.map.LOS_Thread", {
      threadName,
      label: threadName,
      snapStart: true,
      snapEnd: true,
      report: "$FromLocation$>$ToLocation$=$Range$",
      ...settings,
    });
  const on = (name, grid, ...threads) => map(name, picker(board("Board", grid)), ...threads);
  const table = await play(t, [
    on(
      "Squares",
      numbered("Square"),
      thread("king"),
      thread("inch", { scale: 40, round: "Up", snapStart: false, snapEnd: false }),
    ),
    on("Streets", numbered("Square", { range: "Manhattan" }), thread("taxi")),
    on("Hexes", numbered("Hex", { dx: 87 }), thread("hex", { global: "Never" })),
  ]);
  const measure = async (id, x, y, x2, y2) => {
    const zone = table.layout.zones.find(
      (each) => each.id === table.layout.threads.find((one) => one.id === id).map,
    );
    const [left, top] = [zone.x - 400, zone.y - 300];
    await table.act({
      action: "measure",
      thread: id,
      x: left + x,
      y: top + y,
      x2: left + x2,
      y2: top + y2,
    });
    return table.said();
  };
  assert.equal(await measure("king", 60, 40, 340, 260), "A1>D3=3");
  assert.equal(await measure("taxi", 60, 40, 340, 260), "A1>D3=5");
  assert.equal(await measure("inch", 0, 0, 150, 200), "A1>B3=7");
  // Three columns take one and a half rows with them, and one more step goes down.
  assert.equal(await measure("hex", 50, 50, 311, 300), "A1>D3=4");
  assert.equal(table.said(table.red), "A1>B3=7");

  const { body } = await table.get("measure?thread=king&x=60&y=40&x2=340&y2=260");
  assert.deepEqual(body, {
    from: { x: 50, y: 50, place: "A1" },
    to: { x: 350, y: 250, place: "D3" },
    range: 3,
  });
  assert.equal((await table.get("measure?thread=king&x=far")).status, 400);
  assert.equal((await table.get("measure?thread=queen&x=1&y=1&x2=1&y2=1")).status, 404);
});

test("an inventory files, sums and sorts what its viewer may know", async (t) => {
  const unit = (name, strength) =>
    slot(name, [mask, cloak, marker("Type", "Unit"), marker("Strength", strength)]);
  const table = await play(t, [
    field(
      {},
      stack(50, 50, unit("Rifles", 2), unit("Guards", 3)),
      stack(150, 50, unit("Spies", 1)),
      stack(50, 50, slot("Smoke", [])),
    ),
    part("module.Inventory", {
      name: "Forces",
      text: "Forces",
      include: '{Type=="Unit"}',
      groupBy: "LocationName",
      leafFormat: "$PieceName$ $Strength$",
      nonLeafFormat: "$PropertyValue$: $sum_Strength$",
    }),
    part("module.Inventory", { name: "Staff", text: "Staff", sides: "Blue" }),
  ]);
  const listed = async (client) =>
    (await table.get("inventory?id=forces", client)).body.folders.map(({ title, pieces }) => [
      title,
      ...pieces.map(({ text }) => text),
    ]);
  const whole = [
    ["A1: 5", "Guards 3", "Rifles 2"],
    ["B1: 1", "Spies 1"],
  ];
  assert.deepEqual(await listed(table.red), whole);
  await table.use("spies", "ctrl+I");
  await table.use("guards", "ctrl+M");
  assert.deepEqual(await listed(table.blue), whole);
  assert.deepEqual(await listed(table.red), [["A1: ?", "? ?", "Rifles 2"]]);
  assert.equal((await table.get("inventory?id=staff")).body.count, 4);
  assert.equal((await table.get("inventory?id=staff", table.red)).status, 404);
});

test("an inventory counts the cards in hands and decks, and names none that is hidden", async (t) => {
  const cards = ["Ace", "King", "Queen"].map((name) => card(name, [marker("Card", "Y"), mask]));
  const table = await play(t, [
    map("Field", deck("Draw", {}, ...cards)),
    part("module.PlayerHand", { mapName: "Blue Hand", side: "Blue" }, picker(board("Board"))),
    part("module.Inventory", {
      name: "Cards",
      text: "Cards",
      include: "Card = Y",
      groupBy: "LocationName",
      nonLeafFormat: "$PropertyValue$: $sum_Card$",
    }),
  ]);
  await table.act({ action: "draw", deck: "draw" });
  assert.deepEqual((await table.get("inventory?id=cards", table.red)).body.folders, [
    { title: "Blue Hand: 1", count: 1, unseen: 1 },
    { title: "Draw: 2", count: 2, unseen: 2 },
  ]);
  assert.equal((await table.get("inventory?id=cards")).body.folders[0].pieces.length, 1);
});

test("a zone lights up by its property, and the other tools keep their settings", async (t) => {
  const grid = "module.map.boardPicker.board";
  const zoned = part(
    `${grid}.ZonedGrid`,
    {},
    part(
      `${grid}.mapgrid.ZonedGridHighlighter`,
      {},
      part(`${grid}.mapgrid.ZoneHighlight`, {
        name: "Red",
        color: "255,0,0",
        coverage: "Entire Zone",
        style: "Striped",
        opacity: 50,
      }),
    ),
    part(`${grid}.mapgrid.Zone`, {
      name: "Hill",
      path: "0,0;200,0;200,100",
      useHighlight: true,
      highlightProperty: "Owner",
    }),
  );
  const seize = trait(
    "setprop",
    "Owner",
    "false,0,100,false",
    changes(["Seize", ctrl("S"), "P", "Red"]),
    "",
    "Current Zone/Current Map/Module",
    "",
  );
  const folder = imported(
    vmod([
      globals({ Owner: "" }),
      map(
        "Field",
        picker(board("Board", zoned)),
        stack(100, 100, slot("Army", [seize, marker("Layer", "Units")])),
        stack(200, 300, slot("Wood", [marker("Type", "Terrain")])),
        part(
          "module.map.LayeredPieceCollection",
          { property: "Layer", layerOrder: list("Ground", "Units") },
          part("module.map.LayerControl", {
            text: "Units",
            command: "Make Layer Inactive",
            layers: "Units",
          }),
        ),
        part("module.map.HidePiecesButton", {
          tooltip: "Hide all",
          showingIcon: "a.png",
          hiddenIcon: "b.png",
          hotkey: "120,0",
        }),
        part("module.map.MapShader", {
          name: "Fog",
          buttonText: "Fog",
          type: "Background",
          pattern: "50%",
          opacity: 80,
          color: "0,0,255",
        }),
        part(
          "module.map.SelectionHighlighters",
          {},
          part("module.map.SelectionHighlighter", {
            match: "Type = Terrain",
            color: "0,255,0",
            thickness: 3,
          }),
        ),
        part("module.map.MoveCameraButton", {
          text: "Hill",
          moveCameraMode: "Z",
          zoneName: "Hill",
          zoom: "1.5",
        }),
        part("module.map.TextSaver", { buttonText: "Save" }),
        part("module.map.PieceRecenterer", { text: "Centre" }),
      ),
    ]),
  );
  assert.doesNotMatch(readFileSync(join(folder, "IMPORT.md"), "utf8"), /## Left out/);
  const table = await tableOf(t, folder);
  const { toolbars, shades, highlights } = table.layout;
  const [units, all, fog, hill, save, centre] = toolbars[0].buttons;
  assert.deepEqual([units.target, units.levels], ["hide", [-1]]);
  assert.deepEqual([all.target, all.shortcut, all.title], ["toggle", "F9", "Hide all"]);
  assert.deepEqual(
    [fog.target, shades[0].paint, shades[0].inverse, shades[0].off],
    ["Fog", { colour: "#0000ff", opacity: 40 }, true, true],
  );
  assert.deepEqual([hill.at, hill.zoom], [{ x: 100, y: 50 }, 150]);
  assert.equal((await table.get(`inventory?id=${save.target}`)).body.count, 2);

  const picked = { highlight: 1, pieces: [table.one("wood").handle] };
  assert.deepEqual(table.red.view.highlights, [picked]);
  await table.use("army", "ctrl+S");
  assert.deepEqual(table.red.view.highlights, [
    picked,
    { highlight: 0, points: [0, 0, 200, 0, 200, 100] },
  ]);
  assert.deepEqual(highlights[0].paint, { colour: "#ff0000", opacity: 50, pattern: "stripes" });

  await table.press(centre.target);
  assert.deepEqual(
    [table.at("army"), table.at("wood")],
    [
      [350, 200],
      [450, 400],
    ],
  );
});
