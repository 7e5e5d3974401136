// The whole game of Labyrinth. Each outcome is worked out here from the dice that the log tells.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { catchUp, sitDown } from "./support/client.mjs";
import { startServer } from "./support/server.mjs";

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

const TRIES = 12;
const GOVERNANCE = ["Untested", "Good", "Fair", "Poor"];
const UNTESTED = { "new-governance": 0, "new-alignment": "neutral", "new-aid": 0 };
const NO_MARKERS = { "new-besieged": 0, "new-change": "none", "new-cadre": 0 };

async function tableOf(options = {}) {
  const party = await sitDown(server, { module: "labyrinth", game: "full", options });
  const { jihadist, us, watcher } = party;
  const pieces = (client = watcher) =>
    Object.entries(client.view.pieces).map(([handle, piece]) => ({ ...piece, handle: +handle }));
  const one = (id) => pieces().find((piece) => piece.id === id);
  const words = (id) => one(id).look.flatMap(({ text }) => text ?? []);
  const lyingIn = (id, client) => pieces(client).filter(({ place }) => place === one(id).place);
  const act = async (client, action) => {
    const heard = watcher.frames.length;
    await client.act(action);
    await catchUp(party.everyone);
    const lines = watcher.frames
      .slice(heard)
      .flatMap((frame) => JSON.parse(frame).patch?.log ?? []);
    return lines.flatMap(({ text }) => text ?? []).join(" ");
  };
  const use = (client, id, key, answers) =>
    act(client, { action: "use", piece: one(id).handle, key, answers });
  return {
    ...party,
    pieces,
    one,
    words,
    lyingIn,
    act,
    use,
    track: (id) => watcher.view.tracks[id],
    setTrack: (track, value) => act(us, { action: "set-track", track, value }),
    totals: () =>
      words("victory")
        .flatMap((text) => text.match(/^\d+/)?.map(Number) ?? [])
        .reverse(),
    hands: () => [jihadist, us].map(({ view }) => view.hand.length),
    /** Troops, sleeper cells and active cells. */
    units(id) {
      const cells = lyingIn(id).filter((piece) => piece.id === "cell");
      const active = cells.filter(({ look }) => look?.some(({ image }) => /active/.test(image)));
      const troops = lyingIn(id).filter((piece) => piece.id === "troop");
      return [troops.length, cells.length - active.length, active.length];
    },
    adjust: (id, answers) =>
      use(us, id, "adjust", { troops: 0, sleepers: 0, actives: 0, ...answers }),
    async endTurn() {
      for (const client of [jihadist, us]) {
        await client.act({ action: "gather", from: `hand:${client.seat}`, to: "discard" });
        await act(client, { action: "end-turn" });
      }
    },
  };
}

const muslim = (governance, alignment, more) => ({
  ...UNTESTED,
  ...NO_MARKERS,
  "new-governance": governance,
  "new-alignment": alignment,
  ...more,
});
const diceIn = (said) =>
  said
    .match(/or less,(?: and)? rolls ([\d, ]+)/)[1]
    .match(/\d/g)
    .map(Number);
const hitsIn = (said, need) => diceIn(said).filter((die) => die <= need).length;

test("the 38 countries are linked both ways", () => {
  const rows = ["muslim", "non-muslim"].flatMap((list) =>
    readFileSync(new URL(`../../modules/labyrinth/${list}.csv`, import.meta.url), "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(",")),
  );
  const names = (row) => [row[0], row.at(-2)];
  const reaches = (from, to) => names(to).some((name) => from.at(-1).split(" ").includes(name));
  assert.equal(rows.length, 38);
  for (const a of rows)
    for (const b of rows) assert.equal(reaches(a, b), reaches(b, a), `${a} ${b}`);
});

// Good resources, Fair or Good countries, Islamist resources, Poor or Islamist countries.
for (const [scenario, totals, hands, prestige, funding, deck] of [
  ["lets-roll", [0, 3, 1, 4], [9, 9], 7, 9, 120],
  ["call-me-al", [0, 3, 1, 4], [9, 9], 7, 9, 119],
  ["anaconda", [0, 2, 0, 6], [8, 8], 8, 6, 118],
  ["mission-accomplished", [0, 5, 0, 4], [8, 7], 3, 5, 114],
]) {
  test(`${scenario} opens with its totals and hands`, async () => {
    const table = await tableOf({ scenario, fog: "none" });
    assert.deepEqual(table.totals(), totals);
    assert.deepEqual(table.hands(), hands);
    assert.deepEqual([table.track("prestige"), table.track("funding")], [prestige, funding]);
    assert.equal(table.watcher.view.zones.draw.count, deck - hands[0] - hands[1]);
    if (scenario === "mission-accomplished") return;
    assert.ok(table.words("world-posture").includes("Hard 1"));
    assert.equal(table.words("world-posture").includes("US penalty: 1"), scenario === "call-me-al");
  });
}

test("War of Ideas counts prestige, aid, the shift to Good and a Good neighbour", async () => {
  const table = await tableOf();
  await table.adjust("iraq", muslim(1, "ally"));
  for (let i = 0; i < TRIES; i++) {
    const [prestige, aid] = [[2, 5, 8, 11][i % 4], i % 2];
    await table.setTrack("prestige", prestige);
    await table.adjust("jordan", muslim(2, "ally", { "new-aid": aid }));
    const said = await table.use(table.us, "jordan", "ideas");
    const total = Number(said.match(/rolls (\d)/)[1]) + [-1, 0, 1, 2][i % 4] + aid - 1 + 1;
    const words = table.words("jordan");
    assert.ok(words.includes(total >= 5 ? "Good Ally" : "Fair Ally"), said);
    assert.equal(words.includes("Aid 1"), total === 4 || (total < 4 && aid === 1), said);
  }
});

test("a jihad costs the cells that fail, and a major one may bring Islamist Rule", async () => {
  const table = await tableOf();
  for (let i = 0; i < TRIES; i++) {
    await table.adjust("egypt", muslim(1, "ally", { sleepers: 4 }));
    let said = await table.use(table.jihadist, "egypt", "minor-jihad", { tries: 3 });
    assert.deepEqual(table.units("egypt"), [0, 1, hitsIn(said, 1)]);
    assert.ok(
      table.words("egypt").includes(`${GOVERNANCE[Math.min(3, 1 + hitsIn(said, 1))]} Ally`),
    );

    await table.adjust("egypt", muslim(3, "neutral", { sleepers: 6, troops: 1 }));
    await table.setTrack("funding", 2);
    await table.setTrack("prestige", 6);
    said = await table.use(table.jihadist, "egypt", "major-jihad", { tries: 3 });
    const falls = hitsIn(said, 3) >= 2;
    assert.deepEqual(table.units("egypt"), [1, 0, 3 + hitsIn(said, 3)]);
    assert.ok(table.words("egypt").includes(falls ? "Islamist Rule" : "Poor Ally"), said);
    assert.equal(table.words("egypt").includes("Besieged"), !falls);
    assert.deepEqual([table.track("funding"), table.track("prestige")], falls ? [5, 1] : [2, 6]);
    assert.equal(table.totals()[2], falls ? 4 : 1);
  }
});

test("recruiting is limited by funding, and far travel needs a die", async () => {
  const table = await tableOf();
  await table.setTrack("funding", 3);
  await table.use(table.jihadist, "afghanistan", "recruit", { tries: 3 });
  assert.deepEqual(table.units("afghanistan"), [0, 5, 0]);
  await table.use(table.jihadist, "afghanistan", "travel", {
    tries: 2,
    target: table.one("central-asia").handle,
  });
  assert.deepEqual(table.units("central-asia"), [0, 2, 0]);
  assert.ok(!table.words("central-asia").includes("Untested"));
  const said = await table.use(table.jihadist, "afghanistan", "travel", {
    tries: 3,
    target: table.one("iraq").handle,
  });
  assert.deepEqual([table.units("afghanistan")[1], table.units("iraq")[1]], [0, hitsIn(said, 3)]);

  await table.adjust("libya", muslim(3, "neutral", { actives: 1 }));
  await table.use(table.jihadist, "libya", "travel", {
    tries: 1,
    target: table.one("scandinavia").handle,
  });
  await table.use(table.jihadist, "scandinavia", "travel", {
    tries: 1,
    target: table.one("spain").handle,
  });
  assert.deepEqual(table.units("spain"), [0, 1, 0]);
});

test("regime change, then disruption down to the cadre", async () => {
  const table = await tableOf();
  const said = await table.use(table.us, "afghanistan", "invade", {
    size: 6,
    source: table.one("troops-box").handle,
  });
  const [test, direction, a, b] = said.match(/(?<=rolls |then |and )\d/g).map(Number);
  const prestige = 7 + Math.min(a, b) * (direction >= 5 ? 1 : -1);
  assert.equal(table.track("prestige"), Math.min(12, prestige));
  assert.ok(table.words("afghanistan").includes(test >= 5 ? "Fair Ally" : "Poor Ally"));
  assert.deepEqual(table.units("afghanistan"), [6, 0, 4]);
  assert.ok(table.words("troops-box").includes("War: 8 cards"));

  await table.setTrack("prestige", 4);
  for (const _ of [1, 2]) await table.use(table.us, "afghanistan", "disrupt");
  assert.deepEqual([table.units("afghanistan"), table.track("prestige")], [[6, 0, 0], 6]);
  assert.ok(table.words("afghanistan").includes("Cadre"));
  assert.ok(table.us.view.commands.includes("win"));
});

async function plotIn(table, id, kind) {
  for (;;) if (/is placed/.test(await table.use(table.jihadist, id, "plot", { kind }))) return;
}

test("only the Jihadist sees a plot, until it is blocked or goes off", async () => {
  const table = await tableOf();
  await table.adjust("saudi-arabia", muslim(3, "ally", { sleepers: 1, troops: 2 }));
  await table.adjust("russia", { sleepers: 1, "new-posture": "soft" });
  await plotIn(table, "saudi-arabia", "plot-3");
  await plotIn(table, "russia", "plot-2");
  const plots = (id, client) =>
    table
      .lyingIn(id, client)
      .filter(({ owner }) => owner)
      .map((plot) => plot.id);
  assert.deepEqual(
    [plots("russia", table.jihadist), plots("russia", table.us)],
    [["plot-2"], [undefined]],
  );
  assert.doesNotMatch(table.us.frames.join(), /plot-\d|Plot \d/);

  await table.setTrack("funding", 4);
  await table.act(table.us, { action: "command", command: "resolve" });
  assert.deepEqual([table.track("funding"), table.track("prestige")], [4 + 1 + 2, 6]);
  await plotIn(table, "russia", "plot-1");
  assert.match(await table.use(table.us, "russia", "alert"), /blocks Plot 1/);
  assert.deepEqual([plots("russia"), table.jihadist.view.zones.plots.count], [[], 6]);
});

test("a turn's end moves the tracks before the deal, and the last deck is scored", async () => {
  const table = await tableOf({ fog: "none" });
  await table.setTrack("funding", 7);
  await table.setTrack("reserves:us", 2);
  await table.use(table.us, "pakistan", "deploy", {
    size: 7,
    source: table.one("troops-box").handle,
  });
  await table.endTurn();
  assert.deepEqual(["funding", "prestige", "reserves:us"].map(table.track), [6, 6, 0]);
  assert.deepEqual(table.hands(), [8, 7]);
  await table.adjust("egypt", muslim(1, "ally"));
  while (table.watcher.view.status === "playing") await table.endTurn();
  assert.equal(
    table.watcher.view.outcome,
    "The US wins, with 3 Good resources against 1 Islamist.",
  );
});

test("a unit that is dropped anywhere in a country lines up with its kind", async () => {
  const table = await tableOf();
  const troop = table.pieces().find(({ id, place }) => id === "troop" && /track/.test(place));
  const [lying] = table.lyingIn("gulf-states").filter(({ id }) => id === "troop");
  const drop = (x, y) =>
    table.act(table.us, { action: "move", piece: troop.handle, to: "world", x, y });
  const at = () => ["x", "y"].map((axis) => table.us.view.pieces[troop.handle][axis]);
  await drop(lying.x + 90, lying.y + 60);
  assert.deepEqual(at(), [lying.x, lying.y]);
  await drop(900, 390);
  assert.deepEqual(at(), [lying.x, lying.y]);
  await drop(1700, 900);
  assert.deepEqual(at(), [troop.x, troop.y]);
});

test("cards on the felt return for the next deck of the game without a map", async () => {
  const { jihadist, us } = await sitDown(server, { module: "labyrinth" });
  const [first, second, third] = jihadist.hand.map(({ handle }) => handle);
  for (const piece of [first, second])
    await jihadist.act({ action: "move", piece, x: 700, y: 500 });
  const onto = Object.entries(jihadist.view.pieces).find(([, { zone }]) => zone === "table")[0];
  await jihadist.act({ action: "stack", piece: third, onto: Number(onto) });
  for (const client of [jihadist, us]) await client.act({ action: "end-turn" });
  assert.equal(us.view.zones.discard.count, 3);
});
