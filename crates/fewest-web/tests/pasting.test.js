// Text from elsewhere is read as it was meant, and nothing that was pasted is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answered } from "../tools/browser.js";
import {
  addressHas,
  buttonOf,
  cell,
  click,
  editor,
  field,
  overflow,
  PHONE,
  paste,
  pickKind,
  pictures,
  shows,
  tap,
  useBrowser,
} from "./support.js";

const open = useBrowser();
const answers = (page, text) => shows(page, ".solution:not(.outdated) .verdict h2", text);
const BOARD = "1111\n0000\n1110\n0010";
const CONTEST = `${BOARD}\n\n1010\n0101\n1010\n0101\n`;
const LEVELS = "; Short\n#####\n#@$.#\n#####\n\n; <b>Long</b>\n#######\n#@$  .#\n#######\n";

test("text in no notation is a start of the chosen kind", async () => {
  const page = await open("#lock=board");
  await paste(page, BOARD);
  await pictures(page, ".player", "1111/0000/1110/0010");
  await shows(page, ".setup h2", "Board");
});

test("text that the chosen kind refuses is offered to the kinds that take it", async () => {
  const page = await open("#lock=wheels", PHONE);
  await paste(page, BOARD);
  await shows(page, ".paste .fault", "one row");
  const offered = page.locator(".paste [role=alert] button");
  assert.deepEqual(await offered.allTextContents(), ["Board", "Lights"]);
  await tap(offered.first());
  await pictures(page, ".player", "1111/0000/1110/0010");
  await paste(page, "just some words");
  await shows(page, ".paste .note", "read as a start of Board");
  assert.equal(await offered.count(), 0);
});

test("a contest's input gives the start and the goal, in Paste and in Start", async () => {
  for (const put of [paste, (page, text) => field(page, "Start").fill(text)]) {
    for (const text of [CONTEST, CONTEST.replace("\n\n", "\n")]) {
      const page = await open("#start=10/00&goal=00/01&lock=board");
      await put(page, text);
      await answers(page, "4 moves");
    }
    const dial = await open("#lock=dial");
    await put(dial, "1\n1234\n2144\n");
    await answers(dial, "2 moves");
  }
  const page = await open("#lock=dial");
  await paste(page, "2\n1234\n2144\n\n1111\n9999\n");
  await answers(page, "2 moves");
  await page.locator(".levels select").selectOption("2");
  await answers(page, "4 moves");
});

test("titles and StartState send no text to the wrong reader", async () => {
  const page = await open();
  const twsearch =
    "Set P 3 1\nStartState\nP\n1 2 3\nEnd\nMove A\nP\n2 3 1\nEnd\nScrambleAlg mine\nA\nEnd\n";
  for (const [text, moves] of [
    ["Set 1\n######\n#@$ .#\n######", "2 moves"],
    ["moves=41\n#######\n#@$  .#\n#######", "3 moves"],
    [twsearch, "1 move"],
  ]) {
    await paste(page, text);
    await answers(page, moves);
  }
});

test("typed tiles are read as they were meant, or refused", async () => {
  const page = await open("#lock=tiles");
  await field(page, "Start").fill("1 2 3 4 _ 5 7 8 6");
  await answers(page, "2 moves");
  for (const [start, cause] of [
    ["123/405/788", "The tile '8' stands twice"],
    ["123/456/798", "The start has no empty cell"],
  ]) {
    await field(page, "Start").fill(start);
    await shows(page, ".setup .fault", cause);
    assert.doesNotMatch(await page.locator(".setup .fault").textContent(), /--/);
  }
});

test("the red piece of a typed board is the one that its players mean", async () => {
  const cars = await open("#lock=cars");
  const board = "AA..../...B../XX.B../....../....../......";
  await field(cars, "Start").fill(board.replaceAll(".", "o"));
  await answers(cars, "5 moves in 2 steps");
  await field(cars, "Start").fill("B.B.../....../AA..../....../....../......");
  await shows(cars, ".setup .fault", "'B' names two pieces");
  await paste(cars, board);
  await answers(cars, "5 moves in 2 steps");
  const blocks = await open("#start=A./..&goal=%3F%3F/%3FA&lock=blocks");
  await field(blocks, "Start").fill("ABBC ABBC DEEF DGHF I00J");
  await answers(blocks, "81 steps");
});

test("the user says which piece is the red one", async () => {
  const page = await open("#lock=cars", PHONE);
  await field(page, "Start").fill("PP.. ...Q ...Q .SS.");
  await shows(page, ".setup .fault", "No piece is red");
  await page.getByLabel("Red car").check();
  await tap(cell(editor(page, "Start"), 0));
  await answers(page, "2 moves");
  await tap(cell(editor(page, "Start"), 13));
  await addressHas(page, { goal: "????/????/????/??SS" });
  await field(page, "Start").fill("PP.. ...Q ...Q SS..");
  await addressHas(page, { start: "PP.. ...Q ...Q SS..", goal: "????/????/????/??SS" });
});

test("a pasted lock file can be reached again", async () => {
  const page = await open("", PHONE);
  assert.ok(await buttonOf(page, "Your lock").isHidden());
  await paste(page, 'rules = ["swap"]\nstart = "abc"\ngoal = "cba"');
  await answers(page, "3 moves");
  await pickKind(page, "Dial");
  await page.reload();
  await answered(page);
  await pickKind(page, "Your lock");
  await pictures(page, ".player", "abc");
  assert.equal(await overflow(page), 0);
});

test("a sample or another lock only covers the user's text", async () => {
  const page = await open();
  const box = page.locator("#pasted");
  await page.locator(".kind[aria-expanded]").click();
  await box.fill("start = 'half done");
  await click(page.locator(".samples"), "Sokoban");
  await click(page, "Back to my text");
  assert.equal(await box.inputValue(), "start = 'half done");
  await pickKind(page, "Dial");
  await page.reload();
  await answered(page);
  await page.locator(".kind[aria-expanded]").click();
  await click(page, "Back to my text");
  assert.equal(await box.inputValue(), "start = 'half done");
});

test("a collection's levels stay to choose from", async () => {
  const page = await open("", PHONE);
  const levels = page.locator(".levels select");
  await paste(page, LEVELS);
  await answers(page, "1 move");
  await pickKind(page, "Dial");
  assert.ok(await levels.isHidden());
  await page.reload();
  await answered(page);
  await pickKind(page, "Sokoban");
  await levels.selectOption({ label: "2 of 2: <b>Long</b>" });
  await answers(page, "3 moves");
});

test("the list names a level only while that is the lock, and leads back to it", async () => {
  const page = await open();
  const chosen = (text) =>
    page.locator(".levels option:checked", { hasText: text }).waitFor({ state: "attached" });
  await paste(page, LEVELS);
  await chosen("1 of 2: Short");
  await page.reload();
  await chosen("1 of 2: Short");
  await paste(page, "######\n#@$ .#\n######");
  await answers(page, "2 moves");
  await chosen("Choose one of 2");
  await page.locator(".levels select").selectOption("1");
  await answers(page, "1 move");
  await chosen("1 of 2: Short");
});

test("on a phone, nothing hides the kinds that a text could be", async () => {
  const page = await open("", PHONE);
  await answered(page);
  await paste(page, CONTEST);
  await shows(page, ".paste label", "A code, a level");
  const last = page.locator(".paste [role=alert] button").last();
  const { y, height } = await last.boundingBox();
  assert.ok(y + height <= PHONE.viewport.height + 1);
  assert.ok(await page.locator(".dock").isHidden());
});

test("a game of lights with a wall can be won", async () => {
  const page = await open("#start=11%23/100&lock=lights");
  await page.getByLabel("Play it yourself").check();
  await shows(page, "#moves-left", "1");
  await cell(page.locator(".game"), 0).click();
  await shows(page, ".game .caption", "Solved, in the fewest moves!");
});
