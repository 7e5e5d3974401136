import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const page = await load(
  "state/company",
  "state/holdings",
  "state/history",
  "state/address",
  "menus/company",
);

const tableOf = (view, rest) => ({
  me: "a",
  layout: { seats: ["a", "b", "c"].map((id) => ({ id, title: id.toUpperCase() })) },
  view: {
    status: "playing",
    log: [],
    seats: {
      a: { taken: true, name: "Ann" },
      b: { taken: true, name: "Bob" },
      c: { taken: true, with: "a" },
    },
    ...view,
  },
  ...rest,
});

test("a key, its claim and its code follow a swap, also between two seats of one browser", () => {
  const held = { keys: { a: "A", b: "B" }, claims: { a: "claim" }, codes: { a: "1", b: "2" } };
  const swapped = { keys: { b: "A", a: "B" }, claims: { b: "claim" }, codes: { b: "1", a: "2" } };
  assert.deepEqual(page.seatedAt(held, "b", "A"), swapped);
  assert.deepEqual(page.seatedAt(swapped, "a", "B"), swapped);
  assert.deepEqual(page.seatedAt(held, "c", "A").keys, { c: "A", b: "B" });
  assert.deepEqual(page.seatedAt(held, "c", "C").keys, { a: "A", b: "B", c: "C" });
});

test("an ousted browser drops that key and claim, and keeps the code for older saves", () => {
  const held = { keys: { a: "A", b: "B" }, claims: { a: "claim" }, codes: { a: "1" } };
  assert.deepEqual(page.ousted(held, "A"), { keys: { b: "B" }, claims: {}, codes: { a: "1" } });
});

test("what was said before two swaps stays with whoever said it", () => {
  const log = [
    { say: "chat", seat: "a" },
    { say: "draw", seat: "a" },
    { say: "swap", seat: "a", other: "b" },
    { say: "chat", seat: "a" },
    { say: "swap", seat: "b", other: "c" },
    { say: "chat", seat: "a" },
  ];
  const seats = page.followingSwaps(log).map(({ seat }) => seat);
  assert.deepEqual(seats, ["c", "a", "c", "a", "c", "a"]);
});

test("a question to any seat of a person is put to that person", () => {
  const proposal = { what: "swap", by: "b", seat: "c", waiting: ["c"] };
  assert.equal(page.isAsked(tableOf({ proposal })), true);
  const bobs = tableOf({ proposal }, { me: "b" });
  assert.equal(page.isAsked(bobs), false);
  assert.equal(page.proposalText(bobs, proposal), "You ask to swap seats with C. Waiting for Ann.");
});

test("a seat can be freed only while its player is away, and one's own not at all", () => {
  const asked = (seats, seat) =>
    page.seatEntries(tableOf({}, { presence: { seats } }), seat).map(({ action }) => action.what);
  assert.deepEqual(asked(["a", "b"], "b"), ["swap"]);
  assert.deepEqual(asked(["a"], "b"), ["recover"]);
  assert.deepEqual(asked(["a"], "c"), []);
});

test("missed lines are found in a log that has forgotten its beginning", () => {
  const table = tableOf({ log: [7, 8, 9] });
  assert.deepEqual(page.linesBetween(table, 10, 8, 10), [8, 9]);
  assert.deepEqual(page.linesBetween(table, 10, 2, 8), [7]);
  assert.deepEqual(page.linesBetween(table, 10, 2, 5), []);
  const own = { private: true };
  assert.deepEqual(page.linesBetween(tableOf({ log: [7, own, 8, own, 9] }), 10, 8, 10), [
    8,
    own,
    9,
  ]);
});

test("a reel holds each step's view, and finds the step before the lines that were missed", () => {
  const line = { say: "text" };
  const reel = page.reelOf({
    from: 10,
    total: 13,
    view: { turn: 1, log: [] },
    patches: [{ turn: 2, log: [line] }, { turn: 3 }, { turn: 4, log: [line, line] }],
  });
  const turns = [9, 10, 12, 13, 14].map((step) => page.frameAt(reel, step)?.view.turn);
  assert.deepEqual(turns, [undefined, 1, 3, 4, undefined]);
  const steps = [0, 2, 3, 99].map((lines) => page.stepBefore(reel, lines));
  assert.deepEqual(steps, [13, 12, 10, 10]);
});

test("the past opens no look, and turns up only the faces that are known", () => {
  const pieces = { 1: { id: "ace", down: true }, 2: { back: "red", down: true } };
  const view = { zones: { deck: { count: 3, looker: "a" } }, pieces };
  assert.deepEqual(page.asPast(view, false).zones, { deck: { count: 3 } });
  assert.deepEqual(page.asPast(view, false).pieces, pieces);
  assert.deepEqual(
    Object.values(page.asPast(view, true).pieces).map(({ down }) => down),
    [undefined, true],
  );
});

test("every page's address reads back, except for the operator's token", () => {
  const again = (address) => page.formatAddress(page.parseAddress(...`${address}#`.split("#")));
  for (const address of [
    "/club",
    "/s/abc",
    "/t/x#seat=us&mode=hand",
    "/t/x#invite=y&mode=screen",
  ]) {
    assert.equal(again(address), address);
  }
  assert.equal(page.parseAddress("/operator", "#token=z").token, "z");
  assert.equal(again("/operator#token=z"), "/operator");
  assert.equal(again("/t/x#mode=nonsense"), "/t/x");
});
