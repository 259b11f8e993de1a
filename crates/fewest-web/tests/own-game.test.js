// A game that the page knows nothing of, and the gallery's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository } from "../tools/paths.js";
import {
  cell,
  click,
  drag,
  editor,
  overflow,
  PHONE,
  paste,
  pictures,
  shows,
  useBrowser,
} from "./support.js";

const open = useBrowser();

const board = (page) => page.locator(".game > .stage");
const answer = ".solution:not(.outdated)";

const POND = `name = "<i>Pond"
start = "p..../.o.../...t."
legend = { t = ". on t" }
fences = [["r1c4", "r1c5"]]
goal = { some = "o on t" }
draw = { symbols = { p = "🐧", o = "#888 ball" }, floors = { t = "red <b" } }
move = [
  { name = "waddle", before = "p.", after = ".p", rotate = true },
  { name = "<b>shove", before = "po.", after = ".po", rotate = true },
]`;

test("its level is painted with its own marks, the par follows, and the link shares it", async () => {
  const page = await open();
  await paste(page, POND);
  await shows(page, `${answer} .verdict h2`, /^6 moves/);
  const start = editor(page, "Start");
  assert.equal(await start.locator(".fence").count(), 1);
  assert.deepEqual(
    [await cell(start, 0).textContent(), await cell(start, 13).textContent()],
    ["🐧", "<b"],
  );
  await page.getByRole("radio", { name: "floor" }).check();
  await cell(start, 7).click();
  await shows(page, `${answer} .verdict h2`, /^2 moves/);
  // The legend has no mark for a piece on a floor.
  await cell(start, 0).click();
  await page.getByRole("radio", { name: "wall" }).check();
  await cell(start, 5).click();
  await pictures(page, `${answer} .player`, "p..../#o.../.....");
  const par = await page.locator(".verdict h2").textContent();
  const shared = await open(new URL(page.url()).hash);
  await shows(shared, ".verdict h2", par);
  assert.equal(await shared.locator(".player .floor").count(), 3);
  await shows(shared, ".step-list", "<b>shove");
  assert.equal(
    await shared.locator("main i, main .step-label b:not(:last-child), .floor b").count(),
    0,
  );
});

test("it is played by arrow keys, by swipes and by taps", async () => {
  const page = await open();
  await paste(page, POND);
  await page.getByLabel("Play it yourself").check();
  await shows(page, "#moves-left", "6");
  await page.locator(".answer").focus();
  await page.keyboard.press("ArrowDown");
  await pictures(page, ".game >", "...../po.../.....");
  await drag(page, board(page), 11, 13);
  await pictures(page, ".game >", "...../.po../.....");
  await cell(board(page), 1).click();
  await pictures(page, ".game >", ".p.../..o../.....");
});

test("automatic pictures show round by round", async () => {
  const page = await open("#start=a./%23./%23./%23./%23a&lock=vexed");
  await shows(page, ".verdict h2", /^1 move$/);
  await page.locator(".player .stage").evaluate((stage) => {
    window.seen = [];
    const blocks = () =>
      [...stage.querySelectorAll(".cell")].flatMap((it, at) => (it.textContent ? at : []));
    const note = () =>
      window.seen.at(-1) !== String(blocks()) && window.seen.push(String(blocks()));
    new MutationObserver(note).observe(stage, { subtree: true, childList: true });
  });
  await click(page, "Next");
  await page.waitForFunction(() => window.seen.at(-1) === "");
  assert.deepEqual(await page.evaluate(() => window.seen), ["1,9", "3,9", "5,9", "7,9", ""]);
});

test("every game of the gallery opens in one tap, with its par, and takes a hint", async () => {
  const manual = readFileSync(join(repository, "docs/gallery.md"), "utf8");
  const pars = [...manual.matchAll(/examples\/games\/.*\| (\d+) \|$/gm)].map(([, par]) => par);
  assert.equal(pars.length, readdirSync(join(repository, "examples/games")).length);
  const page = await open("", PHONE);
  await click(page, "Gallery");
  const tiles = await page.locator(".kind.plain").all();
  assert.equal(tiles.length, pars.length);
  for (const [at, tile] of tiles.entries()) {
    await tile.click();
    await shows(page, ".setup h2", await tile.textContent());
    await page.getByLabel("Solution").check();
    await shows(page, `${answer} .verdict h2`, new RegExp(`^${pars[at]} `));
    await page.getByLabel("Play it yourself").check();
    await shows(page, "#moves-left", pars[at]);
    await click(page, "Hint");
    await page.locator(".hinted").click();
    await shows(page, ".score div:last-child dd", /^[1-9]/);
    assert.equal(await overflow(page), 0);
  }
});
