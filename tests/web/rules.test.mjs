import assert from "node:assert/strict";
import { test } from "node:test";
import { boardTable } from "./support/board.mjs";
import { load } from "./support/load.mjs";

const { clockFace, isTicking, nextSteps, promptOf, sentence, shelvesOf } = await load(
  "menus/index",
  ...["clock", "log", "shelves", "status"].map((file) => `state/${file}`),
);

const inTurns = (changes) => boardTable({ timing: "alternating", ...changes });
const moves = [{ name: "pass", clicks: [] }];
const south = (more) => ({ south: { taken: true, ...more } });

test("the prompt is the rules' own, and is urgent only for a seat with a move", () => {
  assert.deepEqual(promptOf(inTurns({ active: "north", moves, prompt: "Check!" })), {
    text: "Check!",
    urgent: true,
  });
  const waiting = inTurns({ active: "south", moves: [], seats: south({ bot: true }) });
  assert.deepEqual(promptOf(waiting), { text: "Computer is thinking…", urgent: false });
});

test("an offer of a draw is told beside the prompt, with a button to accept it", () => {
  const table = inTurns({ active: "north", moves, seats: south({ votes: ["finish"] }) });
  assert.equal(promptOf(table).text, "South offers a draw. Your move.");
  assert.deepEqual(
    nextSteps(table).map(({ label }) => label),
    ["Accept the draw"],
  );
});

test("the result is told to each viewer in their own terms", () => {
  const told = (winner, me) =>
    promptOf(inTurns({ status: "over", result: { winner, path: [] }, me })).text;
  assert.deepEqual(
    [told("north"), told("north", null), told(null)],
    ["You won!", "Ann won.", "The game is drawn."],
  );
});

test("with secret moves, the table waits for those who have not chosen, and their clocks run", () => {
  const table = boardTable({ timing: "simultaneous", me: "south", seats: south({ chosen: true }) });
  assert.equal(promptOf(table).text, "Waiting for Ann.");
  assert.deepEqual([isTicking(table, "north"), isTicking(table, "south")], [true, false]);
  assert.equal(isTicking(inTurns({ status: "over", active: "north" }), "north"), false);
});

test("a clock reads zero only when nothing is left", () => {
  assert.deepEqual([-5, 1, 59_001, 245_000, 5_400_000].map(clockFace), [
    "0:00",
    "0:01",
    "1:00",
    "4:05",
    "1:30:00",
  ]);
});

test("moves, spins and endings have their lines in the log", () => {
  const told = (line) => sentence(inTurns(), line);
  assert.equal(told({ say: "play", seat: "south", count: 12, text: "Nf3" }), "12. South: Nf3");
  assert.equal(told({ say: "play", seat: "north", count: 3 }), "3. You moved.");
  assert.equal(
    told({ say: "spin", seat: "north", from: "board", text: "m", count: -2 }),
    "You turned rotor m 2 clicks anticlockwise.",
  );
  assert.equal(told({ say: "timeout", seat: "south" }), "South ran out of time.");
});

test("a system's shelf gathers the games of all its modules, and free play is not one of them", () => {
  const module = (id, system, ...games) => ({
    id,
    system: { id: system, title: system },
    open: id === "kit",
    games,
  });
  const ruled = (id) => ({ id, timing: "alternating" });
  const [{ boxes, ...kit }, ...singles] = shelvesOf([
    module("cards", "cards", { id: "standard" }),
    module("extra", "kit", ruled("f")),
    module("kit", "kit", { id: "free", free_play: true }, ...[..."abcde"].map(ruled)),
  ]);
  assert.deepEqual(kit, { id: "kit", title: "kit", open: true, flexibility: "C", count: 6 });
  assert.deepEqual(
    boxes.map(({ game }) => game.id),
    [..."abcdef", "free"],
  );
  assert.deepEqual(
    singles.map(({ id, flexibility }) => [id, flexibility]),
    [["cards", "A"]],
  );
});
