// The refereed card games, each to its end, and a trick in free play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { clickGame, sitAtBoard } from "./support/clicker.mjs";
import { openClub, PHONE } from "./support/club.mjs";
import {
  button,
  centre,
  choose,
  confirm,
  counts,
  eventually,
  finish,
  hand,
  handCards,
  logs,
  mouseDrag,
  pileHolds,
  sit,
  titles,
  zone,
} from "./support/player.mjs";

const club = openClub();

const DESK = { viewport: { width: 1100, height: 720 } };
const tabs = [];

/** The first seat is at a desk and the others have phones. The tabs serve every game. */
async function seated(module, game, options) {
  const { seats } = await club.table(module, options, game);
  const players = await Promise.all(
    seats.map(async (link, seat) => {
      tabs[seat] ??= club.visitor(seat === 0 ? DESK : PHONE, { lasting: true });
      return sitAtBoard(await tabs[seat], link);
    }),
  );
  for (const { page } of players) await logs(page, "The game began.");
  return players;
}

/** Plays to the end, and gives the scores as the result lists them. */
async function playedOut(players) {
  await clickGame(players, 200);
  const lists = [];
  for (const { page } of players) {
    await counts(page.locator(".scores li"), players.length);
    lists.push((await page.locator(".scores strong").allInnerTexts()).map(Number));
  }
  for (const list of lists) assert.deepEqual(list, lists[0]);
  return lists[0];
}

const lyingIn = (page, id) => page.locator(`.piece[data-zone="${id}"]`);
const refusal = (page, text) => page.locator(".toast.refused", { hasText: text }).waitFor();
const CORNER = { position: { x: 12, y: 24 } };

test("Briscola in pairs shares out 120 points, and the result names both partners", async () => {
  const players = await seated("italian-cards", "briscola", { players: 4 });
  const [{ page: desk }, { page: phone }] = players;
  await mouseDrag(desk, await centre(handCards(desk).first()), await centre(zone(desk, "trick")));
  await lyingIn(phone, "trick").getByText("Player 1").waitFor();
  assert.equal(await clickGame([...players.slice(1), players[0]], 3), 3);
  await counts(lyingIn(phone, "last-trick"), 4);
  await eventually(async () =>
    assert.deepEqual(await lyingIn(phone, "last-trick").allInnerTexts(), [
      "Player 1",
      "You",
      "Player 3",
      "Player 4",
    ]),
  );

  const [best, partner, other] = await playedOut(players);
  const verdict = best === 60 ? /drawn/ : /^(You and Player 3 won!|Player 2 and Player 4 won\.)$/;
  await desk.getByRole("dialog", { name: verdict }).waitFor();
  assert.equal(best, partner);
  assert.equal(best + other, 120);
});

test("a hand of Scopa is counted, with forty cards and ten coins between the two", async () => {
  const players = await seated("italian-cards", "scopa", { target: 0 });
  const scores = await playedOut(players);
  const log = await players[0].page.locator(".log").innerText();
  const counted = [...log.matchAll(/cards (\d+), coins (\d+), settebello (\d).*Points: (\d+)/g)];
  const both = (column) => counted.map((line) => Number(line[column]));
  assert.deepEqual(
    [1, 2, 3].map((column) => both(column)[0] + both(column)[1]),
    [40, 10, 1],
  );
  assert.deepEqual(
    scores,
    both(4).sort((a, b) => b - a),
  );
});

test("at Hearts three cards are passed at once, and the lowest score comes first", async () => {
  const players = await seated("playing-cards", "hearts", { target: 0 });
  const [, { page: west }, { page: north }] = players;
  await clickGame([players[0]], 1);
  await west.getByText("Choose three cards to pass left, to North.").waitFor();
  const cards = await titles(handCards(west));
  for (const index of [12, 3, 0, 3, 7]) await button(hand(west), cards[index]).tap(CORNER);
  await assertAccessible(west);
  await button(west, "Pass these three").tap();
  await clickGame(players.slice(2), 2);
  for (const index of [0, 7, 12]) await button(north, cards[index]).waitFor();

  await button(north, "2 of clubs").and(lyingIn(north, "trick")).waitFor();

  const barred = ({ page }) => page.locator(".fan:has(.offered) .hand-card:not(.offered)");
  let follower;
  while (!follower) {
    assert.equal(await clickGame(players, 1), 1);
    for (const player of players) if ((await barred(player).count()) > 0) follower = player;
  }
  await barred(follower).first().click(CORNER);
  await refusal(follower.page, /must follow suit|may not be led|first trick/);

  const scores = await playedOut(players);
  assert.deepEqual(
    scores,
    [...scores].sort((a, b) => a - b),
  );
  assert.ok([26, 78].includes(scores.reduce((sum, score) => sum + score)));
});

test("Coloretto closes a row that is taken, and ends with the Last Round card", async () => {
  const players = await seated("coloretto", "rules", { players: 2 });
  const [{ page: desk }, { page: phone }] = players;
  await zone(desk, "draw").click();
  await lyingIn(desk, "drawn").waitFor();
  await zone(desk, "row-3").click();
  await lyingIn(phone, "row-3").tap();
  await button(desk, "“Taken” marker").waitFor();
  await zone(desk, "draw").click();
  await lyingIn(desk, "drawn").waitFor();
  await button(desk, "“Taken” marker").click();
  await refusal(desk, "This row has been taken.");

  const [best, other] = await playedOut(players);
  assert.ok(best >= other);
  await logs(phone, "This round is the last.");
});

test("in free play a finger passes three cards, and one press takes a trick", async () => {
  const { seats } = await club.table("italian-cards");
  const ann = await sit(await club.visitor(DESK), seats[0], "Ann");
  const bob = await sit(await club.visitor(PHONE), seats[1], "Bob");
  await logs(ann, "The game began.");
  await choose(zone(ann, "draw"), "Deal to everyone", "4");
  await counts(handCards(bob), 4);
  await choose(handCards(bob).first(), "Select");
  for (const index of [1, 2]) await handCards(bob).nth(index).tap(CORNER);
  await choose(handCards(bob).first(), "Give to Ann");
  await counts(handCards(ann), 7);

  await choose(handCards(bob).first(), "Play to the trick");
  await counts(lyingIn(ann, "trick"), 1);
  await mouseDrag(ann, await centre(handCards(ann).last()), await centre(zone(ann, "trick")));
  await counts(lyingIn(bob, "trick"), 2);
  await eventually(async () =>
    assert.deepEqual(await lyingIn(bob, "trick").allInnerTexts(), ["You", "Ann"]),
  );
  await button(ann, "Take the trick").click();
  await pileHolds(bob, "won:player-1", 2);

  await button(ann, "Ann · Score: One more").click();
  await finish(ann);
  await button(bob, "End the game").tap();
  await confirm(bob, "End the game");
  await counts(bob.locator(".scores li"), 2);
  await eventually(async () =>
    assert.deepEqual(await bob.locator(".scores strong").allInnerTexts(), ["1", "0"]),
  );
});
