// Boards that are drawn: blocks of any shape, walls, and Sokoban's levels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFirefox } from "../tools/browser.js";
import {
  addressHas,
  buttonOf,
  cell,
  click,
  drag,
  editor,
  field,
  overflow,
  PHONE,
  pictures,
  shows,
  swipe,
  tap,
  useBrowser,
} from "./support.js";

const open = useBrowser();
const link = (lock, start, goal) => `#${new URLSearchParams({ start, goal, lock })}`;
const tool = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const answers = (page, text) => shows(page, ".solution:not(.outdated) .verdict h2", text);
const BLOCKS = link("blocks", "A.../..../..../....", "????/????/????/???A");
/** Longer than a finger must rest before it drags. */
const REST_MILLISECONDS = 700;

test("a block of any shape is traced, and grows by a stroke or by taps", async () => {
  const page = await open(BLOCKS);
  const board = editor(page, "Start");
  await tool(page, "Any shape");
  await drag(page, board, 1, 9, 10);
  await addressHas(page, { start: "AB../.B../.BB./...." });
  await drag(page, board, 5, 6);
  await addressHas(page, { start: "AB../.BB./.BB./...." });
  for (const at of [0, 4]) await cell(board, at).click();
  await addressHas(page, { start: "AB../ABB./.BB./....", goal: "????/????/???A/???A" });
  // A cell that does not touch the piece is no part of it.
  for (const at of [1, 15, 15]) await cell(board, at).click();
  await addressHas(page, { start: "AB../ABB./.BB./...C" });
});

test("a finger draws across at once, and down after it has rested", {
  skip: isFirefox && "Playwright has no finger in Firefox",
}, async () => {
  const page = await open(BLOCKS, PHONE);
  await tool(page, "Any shape");
  await swipe(page, editor(page, "Start"), [2, 3]);
  await addressHas(page, { start: "A.BB/..../..../...." });
  await swipe(page, editor(page, "Start"), [4, 12, 13], REST_MILLISECONDS);
  await addressHas(page, { start: "A.BB/C.../C.../CC.." });
});

test("a wall on the goal is shown, and a tap removes it, after a reload too", async () => {
  for (const kind of ["cars", "blocks"]) {
    const page = await open(link(kind, "AA../....", "??AA/????"), PHONE);
    await tool(page, "Wall");
    await tap(cell(editor(page, "Start"), 3));
    await shows(page, ".fault", "A wall stands on the goal");
    await page.reload();
    await pictures(page, ".setup", "AA.#/....");
    await tap(cell(editor(page, "Start"), 3));
    await answers(page, "2 moves");
    await addressHas(page, { start: "AA../....", goal: "??AA/????" });
  }
});

test("a wall that leaves the start leaves the goal too", async () => {
  const blocks = await open(link("blocks", "A#B/...", "B#A/???"));
  await cell(editor(blocks, "Start"), 1).click();
  await addressHas(blocks, { start: "A.B/...", goal: "B?A/???" });
  const board = await open(link("board", "11#/001", "00#/111"));
  await field(board, "Start").fill("110/001");
  await addressHas(board, { start: "110/001", goal: "000/111" });
});

test("a Sokoban level is drawn with a brush, and says what it still lacks", async () => {
  const page = await open("#lock=sokoban", PHONE);
  const board = editor(page, "Start");
  await click(page, "Clear");
  await shows(page, ".fault", "The level has no goal");
  await click(page, "Fewer rows");
  await tool(page, "Wall");
  await drag(page, board, 29, 33);
  await drag(page, board, 22, 26);
  await tool(page, "Floor");
  await tap(cell(board, 24));
  await tool(page, "Goal");
  await tap(cell(board, 19));
  await shows(page, ".fault", "The level has 1 goal but 0 boxes");
  await tool(page, "Box");
  await tap(cell(board, 17));
  await tool(page, "Player");
  await tap(cell(board, 15));
  await pictures(page, ".player", "#######/#.....#/#@.$..#/###.###/#######");
  await answers(page, /^3 moves$/);
  await shows(page, ".player .caption", /Walk right$/);
  await tool(page, "Wall");
  await tap(cell(board, 15));
  await shows(page, ".fault", "The level has no player");
});

/** A corridor with a box beside its goal at the far end. */
function corridor(width) {
  const walled = (row) => ["#".repeat(width), `#${row}#`, "#".repeat(width)].join("/");
  return link(
    "sokoban",
    walled("@$.".padStart(width - 2, ".")),
    walled("$".padStart(width - 2, "?")),
  );
}

test("a wide Sokoban level shows its goals, fits a phone and can be played", async () => {
  const page = await open(corridor(30), PHONE);
  await answers(page, "1 move");
  for (const part of [".setup .drawing", ".close-up", ".player > .stage"])
    assert.equal(await page.locator(`${part} .home`).count(), 1, part);
  assert.equal(await overflow(page), 0);
  await page.getByLabel("Play it yourself").check();
  await shows(page, "#moves-left", "1");
  await tap(buttonOf(page, "Go right"));
  await shows(page, ".game .caption", "Solved");
});

test("a level that is drawn a pixel a cell shows its goals too", async () => {
  const page = await open(corridor(70));
  await answers(page, "1 move");
  assert.equal(await page.locator(".close-up .home").count(), 1);
  const colour = (column) =>
    page
      .locator(".player canvas")
      .evaluate((it, x) => String(it.getContext("2d").getImageData(x, 1, 1, 1).data), column);
  assert.notEqual(await colour(68), await colour(1));
});
