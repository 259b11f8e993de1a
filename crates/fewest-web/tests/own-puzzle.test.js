// Each kind is the user's own puzzle: set up by tapping, and then solved as the command solves it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fewest } from "./command.js";
import { buttonOf, click, drag, editor, paste, pictures, shows, useBrowser } from "./support.js";

const open = useBrowser();
const costOf = (file) =>
  fewest(["solve", "-", "--no-plan", "--engine", "plain"], { input: file }).trim();
const cell = (within, at) => within.locator(`[data-cell="${at}"]`);
const answers = (page, moves) => shows(page, ".verdict h2", new RegExp(`^${moves} moves?`));

function turning(symbols, start, turns) {
  const moves = turns.map((turn, at) => `[[move]]\nname = "m${at}"\nturn = [${turn}]\n`);
  return `symbols = "${symbols}"\nstart = "${start}"\ngoal = "all:0"\none_way = true\n${moves.join("")}`;
}

test("cubes: how many, and what each hit turns", async () => {
  const page = await open("#lock=cubes");
  await click(page, "Clear");
  await click(page, "Fewer cubes", 2);
  for (const [hit, cube] of [
    [1, 2],
    [2, 1],
    [2, 3],
    [3, 2],
  ])
    await click(page, `Hit ${hit} turns cube ${cube}: not at all`);
  await cell(editor(page, "Start"), 0).click();
  await answers(page, costOf(turning("0123", "100", ["1,1,0", "1,1,1", "0,1,1"])));
  await page.getByRole("button", { name: /Hit cube 2/ }).click();
  const marks = await page
    .locator(".player .cell")
    .evaluateAll((all) => all.map((it) => it.dataset.mark));
  assert.deepEqual(marks, ["along", "move", "along"]);
});

test("compass: speeds, directions and pairs, and a tap on the ring itself", async () => {
  const page = await open("#start=000&speeds=1,1,1&lock=compass");
  await click(page, "More sixths for the inner ring", 3);
  await page
    .getByRole("radiogroup", { name: "Direction of the middle ring" })
    .getByLabel("Anticlockwise")
    .check();
  await click(page.locator(".setup"), "outer and inner");
  await page.locator(".setup .ring .pointer").first().click();
  await shows(page, ".reason", "together");
  await click(page.locator(".setup"), "outer and inner");
  await page.locator(".setup .ring .pointer").nth(1).click();
  await answers(page, costOf(turning("012345", "110", ["1,-1,0", "0,-1,4", "1,0,4"])));
  assert.equal(await page.locator(".player .ring.marked").count(), 2);
});

test("jams are typed, and edges tapped", async () => {
  const jams = await open("#start=00&goal=02&forbid=&lock=dead-ends");
  await answers(jams, 2);
  await jams.getByLabel("Jams, as text").fill("01， 11");
  await answers(jams, 4);
  await jams.getByLabel("Jams, as text").fill("01 1");
  await jams
    .locator(".end", { has: jams.getByLabel("Jams, as text") })
    .locator(".fault")
    .waitFor();
  const graph = await open("#start=a%20b%20c&goal=c%20b%20a&edges=1-2,2-3&lock=tokens");
  await answers(graph, 3);
  await click(graph, "1 and 3: apart");
  await answers(graph, 1);
});

test("cars are drawn, removed and played by dragging", async () => {
  const page = await open("#lock=cars");
  await click(page, "Clear");
  await answers(page, 3);
  await drag(page, editor(page, "Start"), 10, 16);
  await answers(page, 4);
  await cell(editor(page, "Start"), 10).click();
  await answers(page, 3);
  await page.getByLabel("Red car").check();
  for (const end of [0, 1]) await cell(editor(page, "Start"), end).click();
  await answers(page, 4);
  await page.getByLabel("Play it yourself").check();
  await shows(page, "#moves-left", "4");
  await drag(page, page.locator(".game"), 1, 5);
  await shows(page, ".game .caption", "Solved, in the fewest moves!");
});

test("blocks, tiles and jugs are set by tapping", async () => {
  const blocks = await open("#start=A../...&goal=%3F%3FA/%3F%3F%3F&lock=blocks");
  await blocks.getByText("Change the goal").click();
  await cell(editor(blocks, "Goal"), 5).click();
  await answers(blocks, 3);
  const tiles = await open("#start=123/450&lock=tiles");
  await drag(tiles, editor(tiles, "Start"), 4, 5);
  await answers(tiles, 1);
  const jugs = await open("#lock=jugs");
  await answers(jugs, 6);
  await click(jugs, "Fewer units in jug 2");
  await answers(jugs, 1);
});

test("every notation that the command imports can be pasted", async () => {
  const page = await open();
  await page.locator(".kind[aria-expanded]").click();
  for (const [sample, title, moves] of [
    ["Rush Hour", "Cars", "moves in 51 steps"],
    ["Sokoban", "Sokoban", "9 moves"],
    ["twsearch", "", "2 moves"],
    ["Lock file", "Your lock", "moves"],
    ["Gothic code", "Plates", "41 moves"],
  ]) {
    if (await page.locator("#pasted").isHidden())
      await page.locator(".kind[aria-expanded]").click();
    await click(page.locator(".samples"), sample);
    await page.locator(".paste .primary").click();
    await page.locator("#pasted").waitFor({ state: "hidden" });
    await shows(page, ".setup h2", title);
    await shows(page, ".solution:not(.outdated) .verdict h2", moves);
  }
  await paste(page, "Try this (https://example.com/#start=1234&goal=2144&lock=dial).");
  await pictures(page, ".player", "1234");
  await paste(page, "040615 A:C-;F:E=,B-");
  await shows(page, ".paste .note", /^Line 1, column 15$/);
  await shows(page, ".paste .fault", "The link to E has no sign");
  await shows(page, ".paste mark", "E");
});

test("the Paste box shows a file for each kind, which is the same lock", async () => {
  const page = await open();
  for (const kind of [
    "plates",
    "lights",
    "cubes",
    "compass",
    "dead-ends",
    "tokens",
    "jugs",
    "sokoban",
  ]) {
    await page.goto(new URL(`#lock=${kind}`, page.url()).href);
    await page.waitForFunction(
      (kind) => document.querySelector("a[lang]").hash.endsWith(kind),
      kind,
    );
    await answers(page, costOf(await page.locator("#pasted").inputValue()));
  }
});

test("every hint can be tapped, in every kind", async () => {
  const page = await open();
  await page.getByLabel("Play it yourself").check();
  for (const kind of ["cubes", "compass", "tokens", "jugs", "tiles", "cars", "sokoban"]) {
    await page.goto(new URL(`#lock=${kind}`, page.url()).href);
    await page.waitForFunction(
      (kind) => document.querySelector("a[lang]").hash.endsWith(kind),
      kind,
    );
    await shows(page, "#moves-left", /^\d+$/);
    const before = Number(await page.locator("#moves-left").textContent());
    await buttonOf(page, "Hint").click();
    await page.locator(".hinted").click();
    await page.waitForFunction(
      (most) => document.querySelector("#moves-left").textContent < most,
      before,
    );
    assert.equal(await page.locator(".game .goals").count(), 1);
  }
});

test("Sokoban is played with the arrows", async () => {
  const page = await open();
  await paste(page, "Title\n#####\n#@$.#\n#####");
  await answers(page, 1);
  await page.getByLabel("Play it yourself").check();
  await shows(page, "#moves-left", "1");
  await page.keyboard.press("ArrowRight");
  await shows(page, ".game .caption", "Solved, in the fewest moves!");
});

test("large jugs and tiles with a goal of their own change size, and a compass keeps a button", async () => {
  for (const [fragment, action, wanted] of [
    [
      "#start=0%200&goal=%3F%204&capacities=12,5&lock=jugs",
      "More jugs",
      "#start=0%200%200&goal=%3F%204%20%3F&capacities=12,5,8&lock=jugs",
    ],
    ["#start=12/30&goal=01/32&lock=tiles", "More columns", "#start=123/450&lock=tiles"],
    [
      "#start=100&speeds=1,1,1&pairs=1&lock=compass",
      "outer",
      "#start=100&speeds=1,1,1&pairs=1&lock=compass",
    ],
  ]) {
    const page = await open(fragment);
    await click(page.locator(".setup"), action);
    await page.waitForURL((url) => url.hash === wanted);
    await shows(page, ".solution:not(.outdated) .verdict h2", /move|Already solved/);
  }
});
