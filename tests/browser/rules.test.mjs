import assert from "node:assert/strict";
import { test } from "node:test";
import { sitAtBoard } from "./support/clicker.mjs";
import { DESKTOP, openClub, PHONE } from "./support/club.mjs";
import {
  boxOf,
  button,
  centre,
  choose,
  confirm,
  counts,
  eventually,
  logs,
  mouseDrag,
  touchDrag,
} from "./support/player.mjs";

const club = openClub();

async function seated(module, game, { options = {}, devices = [DESKTOP, DESKTOP], motion } = {}) {
  const { seats } = await club.table(module, options, game);
  const sitting = seats.map(async (link, i) =>
    sitAtBoard(await club.visitor(devices[i], { motion }), link),
  );
  const pages = (await Promise.all(sitting)).map(({ page }) => page);
  for (const page of pages) await logs(page, "The game began.");
  return pages;
}

const pieceOn = (page, cell) => page.locator(`.piece[data-cell="${cell}"]`);
const offer = (page, cell) => page.locator(`.cell[data-target$="/${cell}"]`);
const refusal = (page, text) => page.locator(".toast.refused", { hasText: text }).first().waitFor();
const says = (page, text) => page.getByRole("status").getByText(text).waitFor();
const choice = (page) => page.getByRole("group", { name: "Choose a move" }).getByRole("button");
const fromMenu = async (page, label) => {
  await choose(button(page, "Table menu"), label);
  await confirm(page, label);
};

async function type(page, move) {
  await page.locator(".prompt.urgent").waitFor();
  await page.getByLabel("Type a move").fill(move);
  await page.keyboard.press("Enter");
}

test("a newcomer who is alone plays the computer after one click, and can play again", async () => {
  const page = await club.visitor();
  await page.goto("/");
  await button(page, "Play the computer at Colors").click();
  await offer(page, "d4").click();
  await button(page, "Take one").click();
  await logs(page, "1. You");
  await logs(page, "2. Computer");

  await fromMenu(page, "Resign");
  await button(page.getByRole("dialog", { name: "Computer won." }), "Play again").click();
  await counts(page.locator(".cell.offered"), 49);
});

test("a waiting table seats the computer, which moves first if it must", async () => {
  const { seats } = await club.table("trax");
  const { page } = await sitAtBoard(await club.visitor(PHONE), seats[1]);
  await button(page, "Seat the computer").tap();
  await logs(page, "1. Computer");
  await counts(page.locator(".cell.offered"), 4);
});

test("chess is dragged, tapped and typed to a mate, and a wrong move gets its reason", async () => {
  const [white, black] = await seated("checkerboard", "chess", {
    options: { minutes: 5 },
    devices: [DESKTOP, PHONE],
  });
  const [near, far] = [await centre(pieceOn(black, "e8")), await centre(pieceOn(black, "e1"))];
  assert.ok(near.y > far.y, "Black sits behind the black pieces");
  await white.getByRole("timer", { name: "White's clock" }).getByText(/^4:/).waitFor();
  await eventually(async () =>
    assert.equal(await white.getByRole("timer", { name: "Black's clock" }).innerText(), "5:00"),
  );

  await mouseDrag(white, await centre(offer(white, "f2")), await centre(pieceOn(white, "f7")));
  await refusal(white, /pawn/i);
  await offer(white, "f2").click();
  await offer(white, "f3").click();
  const e7 = await centre(offer(black, "e7"));
  await touchDrag(black, [e7, { x: e7.x, y: near.y - ((near.y - far.y) * 3) / 7 }]);
  await pieceOn(white, "e5").waitFor();
  await counts(white.locator(".cell.outline.last"), 2);
  await logs(white, "1… Black: e5");
  await white.locator(".progress", { hasText: "Move 2" }).waitFor();
  await type(white, "g4");
  await offer(black, "d8").tap();
  await offer(black, "h4").tap();
  await black.getByRole("dialog", { name: "You won!" }).waitFor();
  await white.getByRole("dialog", { name: "Black won." }).waitFor();
});

test("a clock stands through an outage, and is right after it and after the history", async () => {
  const [white] = await seated("checkerboard", "chess", { options: { minutes: 5 } });
  const clock = white.getByRole("timer", { name: "White's clock" });
  const ticks = () => clock.and(white.locator(".ticking")).waitFor();
  // The page's time leaps by ten minutes, and the server's does not.
  const leap = () =>
    white.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 600_000;
    });
  await ticks();
  await club.kill();
  await says(white, "Connection lost");
  await leap();
  await clock.and(white.locator(":not(.ticking)")).waitFor();
  assert.match(await clock.innerText(), /^(5:00|4:)/);
  await club.restart();
  await ticks();
  await clock.getByText(/^4:/).waitFor();

  // The seconds that have passed since the server's last reading must not come back.
  const shown = async () => {
    const [minutes, seconds] = (await clock.innerText()).split(":");
    return 60 * minutes + Number(seconds);
  };
  const first = await shown();
  await eventually(async () => assert.ok((await shown()) < first - 1));
  const before = await shown();
  await choose(button(white, "Table menu"), "History");
  await white
    .getByRole("region", { name: "History" })
    .getByText(/Step \d+ of [1-9]/)
    .waitFor();
  await button(white, "Back to the game").click();
  await ticks();
  assert.ok((await shown()) <= before);
});

test("a finger sees a forced tile before it plays it, and the loop is marked", async () => {
  const [white, black] = await seated("trax", "trax", { devices: [PHONE, DESKTOP] });
  await offer(white, "0,0").tap();
  await choice(white).last().tap();
  await type(black, "@1\\");
  await offer(white, "0,1").tap();
  const closing = choice(white).filter({ hasText: "\\" });
  await closing.tap();
  await counts(white.locator(".ghost"), 2);
  await says(white, "Tap the move again to play it.");
  await eventually(async () => assert.equal(await black.locator(".piece").count(), 2));
  await button(white, "Tap again").tap();
  await counts(black.locator(".cell.outline.winning"), 4);
});

test("pyramids are placed and aimed by mouse and by finger, and a draw is agreed", async () => {
  const [red, blue] = await seated("icehouse", "icehouse", { devices: [DESKTOP, PHONE] });
  const onIce = (page) => page.locator('.piece[data-zone="field"]');
  const large = (page, colour) =>
    page.locator(
      `${page === blue ? ".supply" : ".world"} .offered[aria-label^="Large ${colour} pyramid"]`,
    );
  const small = await boxOf(blue.locator('.supply [aria-label^="Small blue"]'));
  assert.ok(small.width >= 44 && small.height >= 44);
  const at = async (page, x, y) => {
    const ice = await boxOf(page.locator(".board"));
    return { x: ice.x + ((x - 20) * ice.width) / 960, y: ice.y + ((y - 190) * ice.height) / 700 };
  };
  for (const [index, x] of [200, 400].entries()) {
    await mouseDrag(red, await centre(large(red, "red")), await at(red, x, 700));
    await large(blue, "blue").tap();
    const spot = await at(blue, x, 400);
    await blue.touchscreen.tap(spot.x, spot.y);
    for (const page of [red, blue]) await counts(onIce(page), 2 * index + 2);
  }

  await large(red, "red").click();
  await button(red, "Attack").click();
  await mouseDrag(red, await at(red, 540, 400), await at(red, 700, 400));
  await refusal(red, "must point at a pyramid");
  for (const { x, y } of [await at(red, 540, 400), await at(red, 400, 400)])
    await red.mouse.click(x, y);
  await onIce(blue).and(blue.locator('[style*="rotate(270deg)"]')).waitFor();

  await large(blue, "blue").tap();
  await button(blue, "Attack").tap();
  await touchDrag(blue, [await at(blue, 200, 560), await at(blue, 200, 700)]);
  await onIce(red).and(red.locator('[style*="rotate(180deg)"]')).waitFor();
  await large(red, "red").click();
  await button(red, "Attack").click();
  await mouseDrag(red, await at(red, 400, 530), await at(red, 400, 400));
  await blue.locator(".rules-badge", { hasText: "Iced" }).waitFor();
  await counts(blue.locator('.piece[aria-description*="Iced"][aria-label^="Large blue"]'), 1);
  await red.getByRole("timer", { name: "Time left" }).getByText(/^9:/).waitFor();

  await fromMenu(red, "Offer a draw");
  await says(blue, "Red offers a draw.");
  await logs(red, "You offered a draw.");
  await button(blue, "Accept the draw").tap();
  await confirm(blue, "Accept the draw");
  await red.getByRole("dialog", { name: "The game is drawn." }).waitFor();
});

test("by hand, a piece snaps into a slot and a rotor swings it round", async () => {
  const [ann, bob] = await seated("orion", "free", { motion: true });
  const [m, n] = [await centre(pieceOn(ann, "m")), await centre(pieceOn(ann, "n"))];
  await mouseDrag(ann, await centre(ann.locator('.zone[data-zone="reds"]')), {
    x: (m.x + n.x) / 2 + 9,
    y: m.y - 7,
  });
  await pieceOn(bob, "mn").waitFor();

  await bob.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      this.dataset.from = frames.transform?.[0];
      return animate.call(this, frames, timing);
    };
  });
  await pieceOn(ann, "m").click();
  await button(ann, "A quarter turn right").click();
  await pieceOn(bob, "mr").and(bob.locator('[data-from*="rotate(-90deg)"]')).waitFor();
  await logs(bob, "turned rotor m 1 click clockwise");
});

test("by hand, a coin from the bag shows one side, and both to whoever looks", async () => {
  const [ann, bob] = await seated("piecepack", "free");
  const coin = (page) => page.locator('.piece[data-zone="table"]');
  await choose(ann.locator('.zone[data-zone="bag"]'), "Lay one on the table");
  await coin(bob).click();
  await button(bob, "Look at it").click();
  await coin(bob).locator(".underside").waitFor();
  await logs(ann, "looked at");
  await eventually(async () => assert.equal(await coin(ann).locator("img").count(), 1));

  const before = await coin(ann).locator(".face").getAttribute("src");
  await coin(ann).click();
  await button(ann, "Turn over").click();
  await coin(ann).locator(`.face:not([src="${before}"])`).waitFor();
});

test("a line of Colors is taken from its far end too", async () => {
  const page = await club.visitor();
  await page.goto("/");
  await button(page, "Play the computer at Colors").click();
  await offer(page, "e4").click();
  await offer(page, "d4").click();
  await logs(page, /^1\. You: .*d4-e4/);
});
