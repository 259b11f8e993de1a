// Play it yourself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fewest } from "./command.js";
import {
  buttonOf,
  click,
  PHONE,
  pictures,
  setDifficulty,
  shows,
  tap,
  useBrowser,
} from "./support.js";

const open = useBrowser();

async function play(fragment, options) {
  const page = await open(fragment, options);
  await page.getByLabel("Play it yourself").check();
  return { page, game: page.locator(".game") };
}

const left = (page, moves) => shows(page, "#moves-left", new RegExp(`^${moves}$`));

test("moves, undo and hints keep count of the fewest moves left", async () => {
  const { page, game } = await play("#start=1234&goal=2144&lock=dial");
  await left(page, 2);
  await click(game, "Turn wheel 4 up");
  await left(page, 3);
  await click(game, "Take back");
  await left(page, 2);
  await click(game, "wheel 2: 2");
  await click(game, "wheel 1: 1");
  await pictures(page, ".game", "2134");
  await click(game, "Hint");
  await shows(page, ".game .caption", "Turn wheel 3 up");
  assert.equal(await game.locator("[data-mark]").getAttribute("data-cell"), "2");
  await click(game.locator(".stage"), "Turn wheel 3 up");
  await shows(page, ".game .caption", "Open, in the fewest moves!");
  await click(game, "Restart");
  await pictures(page, ".game", "1234");
});

test("an illegal move is refused with the library's reason", async () => {
  const { page, game } = await play("#start=41&links=A:B-&lock=plates");
  await left(page, 3);
  await click(game, "Slide A left");
  await shows(page, ".game .caption", "That would push plate B past its end");
  await click(game, "Slide A right");
  await pictures(page, ".game", "32");
});

test("a lock that cannot open has no hint, and does not say that the search gave up", async () => {
  const { page, game } = await play("#start=11/10&goal=10/01&lock=board");
  await left(page, "Impossible");
  await click(game, "Hint");
  await shows(page, ".game .caption", "It cannot be solved from here.");
});

test("lights are pressed, and a lock's own moves are buttons", async () => {
  const lights = await play("#start=010/111/010&lock=lights");
  await left(lights.page, 1);
  await click(lights.game, "r1c1: off");
  await pictures(lights.page, ".game", "100/011/010");
  await click(lights.game, "r1c1: on");
  await click(lights.game, "r2c2: on");
  await shows(lights.page, ".game .caption", "Solved! It can be done in 1.");
  const compass = await play("#lock=compass");
  await click(compass.game, "outer and inner");
  await pictures(compass.page, ".game", "233");
});

async function newPuzzle(page, difficulty, message) {
  await setDifficulty(page, difficulty);
  await click(page, "New puzzle");
  await shows(page, ".puzzle", message);
  return new URLSearchParams(new URL(page.url()).hash.slice(1)).get("start");
}

test("a new puzzle has the difficulty asked for, or says why not", async () => {
  const { page } = await play("#start=1234&goal=1234&lock=dial");
  const start = await newPuzzle(page, 9, "A new puzzle of difficulty 9.");
  assert.equal(fewest(["solve", "dial", start, "1234", "--no-plan", "--engine", "plain"]), "9\n");
  await left(page, 9);
  await newPuzzle(page, 99, "This one has 15, the nearest there is.");
  await left(page, 15);
});

test("a lock too large to sweep still gets a puzzle of a proved difficulty", async () => {
  const zeros = "0".repeat(14);
  const { page } = await play(`#start=${zeros}&goal=${zeros}&lock=wheels`);
  const start = await newPuzzle(page, 20, "A new puzzle of difficulty 20.");
  assert.equal(
    [...start].reduce((sum, digit) => sum + Math.min(digit, 10 - digit), 0),
    20,
  );
  assert.equal(await newPuzzle(page, 500, "None that hard was found"), "5".repeat(14));
  await left(page, 70);
});

test("a new puzzle is never one that was just solved, nor an old game of it", async () => {
  // Only two starts are one move from this goal.
  const { page, game } = await play("#start=1%200&goal=1%201&capacities=1,1&lock=jugs");
  let last = "10";
  for (let round = 0; round < 4; round++) {
    await click(game, "Hint");
    await page.locator(".hinted").click();
    await shows(page, ".game .caption", "Solved");
    await newPuzzle(page, 1, "A new puzzle of difficulty 1.");
    await left(page, 1);
    const start = await game.locator("> .stage").getAttribute("data-state");
    assert.notEqual(start, last);
    last = start;
  }
});

test("on a phone, a new puzzle is in sight", async () => {
  const { page, game } = await play("#lock=sokoban", PHONE);
  await left(page, 22);
  await tap(buttonOf(page, "New puzzle"));
  await shows(page, ".puzzle", "A new puzzle");
  const { y, height } = await game.locator("> .stage").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `the board is at ${y}`);
});

test("the keyboard leaves Sokoban's game as it came", async () => {
  const page = await open("#lock=sokoban");
  await page.getByLabel("Solution").focus();
  for (const [there, back] of [
    ["ArrowDown", "ArrowUp"],
    ["ArrowRight", "ArrowLeft"],
  ]) {
    await page.keyboard.press(there);
    await left(page, 22);
    await page.keyboard.press(back);
    await shows(page, ".player .caption", "Step 1 of 22");
  }
});

test("Ctrl-Z in a game takes a move back, and leaves the lock alone", async () => {
  const { page, game } = await play("#start=1234&goal=2144&lock=dial");
  await click(page.locator(".setup .stage").first(), "Turn wheel 1 up");
  await pictures(page, ".game >", "2234");
  await click(game, "Turn wheel 4 up", 2);
  await pictures(page, ".game >", "2236");
  for (const [keys, state] of [
    ["z", "2235"],
    ["z", "2234"],
    ["z", "2234"],
    ["Shift+z", "2235"],
  ]) {
    await page.keyboard.press(`Control+${keys}`);
    await pictures(page, ".game >", state);
  }
  assert.match(page.url(), /start=2234/);
});

test("a reload in a game shows the game, and not the solution", async () => {
  const { page, game } = await play("#start=1234&goal=2144&lock=dial");
  await click(game, "Turn wheel 4 up");
  await pictures(page, ".game", "1235");
  await page.reload();
  await pictures(page, ".game", "1235");
  assert.equal(await page.locator(".solution").isHidden(), true);
});
