// The games with a tile of their own: set up by tapping, solved, and played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./library.js";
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
  stepToEnd,
  tap,
  useBrowser,
} from "./support.js";

const open = useBrowser();

const brush = (page, name) => page.getByRole("radio", { name, exact: true });
const place = (page, at) => tap(cell(editor(page, "Start"), at));
const board = (page) => page.locator(".game > .stage");
const answer = ".solution:not(.outdated)";

const COLOURS = {
  R: "red",
  Y: "yellow",
  B: "blue",
  G: "green",
  O: "orange",
  V: "violet",
  C: "cyan",
  P: "pink",
  L: "lime",
  M: "maroon",
  W: "white",
  N: "navy",
};

test("a level of 14 tubes is copied on a phone, a colour at a time", async () => {
  const level = "RYBG/OVCP/LMWN/GBYR/PCVO/NWML/ROLY/VMBC/WGPN/YLOR/CBMV/NPGW/..../....";
  const page = await open("", PHONE);
  await pickKind(page, "Water");
  await click(page, "Clear");
  await shows(page, ".fault", "Nothing is filled in yet");
  await click(page, "More tubes", 7);
  await pictures(page, ".setup", Array(14).fill("....").join("/"));
  for (const [initial, colour] of Object.entries(COLOURS)) {
    await brush(page, colour).check();
    const places = [...level.replaceAll("/", "")].flatMap((it, at) => (it === initial ? at : []));
    for (const at of places.slice(1)) await place(page, at);
    await shows(page, ".fault", new RegExp(`^${colour} has 3 of 4$`, "i"));
    assert.equal(await brush(page, colour).getAttribute("aria-description"), "1 left to place");
    assert.equal(await page.locator(".player").count(), 0);
    await place(page, places[0]);
  }
  await pictures(page, `${answer} .player`, level);
  await shows(page, ".proved", "Proved");
  await shows(page, ".player .caption", /Pour tube \d+ into tube \d+/);
  const sorted = (await stepToEnd(page)).at(-1).split("/");
  assert.deepEqual(
    sorted.filter((tube) => new Set(tube).size > 1),
    [],
  );
  assert.equal(await cell(editor(page, "Start"), 0).textContent(), "R");
  assert.equal(await overflow(page), 0);
});

test("a level that is wrong says so in the game's terms, and has no answer", async () => {
  const cube = (faces) => `#start=${faces}/YYYYYYYYY/OOOOOOOOO/BBBBBBBBB&lock=cube`;
  for (const [address, cause] of [
    ["#start=RR./R.B/BB.&lock=balls", "There is a gap in tube 2"],
    ["#start=RRR/RBB/B..&lock=water", "Red has 4, not 3"],
    ["#start=RB/BR&lock=water", "Every tube is full"],
    ["#start=R../...&lock=robots", "The board has no target"],
    ["#start=R../..t&robot=G&lock=robots", "The board has no green robot"],
    ["#start=o../...&goal=oo./...&lock=pegs", "The goal has 2 pegs, but the start only 1"],
    [cube("WWWWWWWW./RRRRRRRRR/GGGGGGGGG"), "White has 8 of 9"],
    [cube("WWWWWWWGW/RRRRRRRRR/GWGGGGGGG"), "An edge is flipped"],
    [cube("WWWWWWWWG/WRRRRRRRR/GGRGGGGGG"), "A corner is twisted"],
    [cube("WWWWWWWWW/RGRRRRRRR/GRGGGGGGG"), "Two pieces have traded places"],
    [cube("WWWWWWWWW/GRRRRRRRR/GGRGGGGGG"), "No corner is white, green, red"],
  ]) {
    const page = await open(address);
    await shows(page, ".setup .fault", cause);
    await shows(page, ".verdict h2", "No answer");
    await page.close();
  }
  const page = await open("#start=RG./RG./RG.&lock=balls");
  await shows(page, ".verdict .reason", "These tubes cannot be sorted");
});

test("tubes are played by tapping one and then another, or by keys", async () => {
  const page = await open("#start=RBB/BRR/...&lock=water");
  await page.getByLabel("Play it yourself").check();
  await shows(page, "#moves-left", "3");
  await click(board(page), "tube 1: red, blue, blue");
  await click(board(page), "tube 3: empty");
  await pictures(page, ".game >", "R../BRR/BB.");
  await page.locator(".game .stack").nth(1).focus();
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await pictures(page, ".game >", "RRR/B../BB.");
  await click(page, "Hint");
  await page.locator(".hinted").click();
  await shows(page, ".game .caption", "Solved, in the fewest moves!");
});

test("Hanoi: disks and pegs are counted, and any disk is put on any peg", async () => {
  const page = await open();
  await pickKind(page, "Hanoi");
  await shows(page, ".verdict h2", "15 moves");
  await shows(page, ".player .caption", "Move disk 1 from peg 1 to peg 2");
  await click(page, "More disks");
  await shows(page, `${answer} .verdict h2`, "31 moves");
  await click(page, "More pegs");
  await shows(page, `${answer} .verdict h2`, "13 moves");
  for (const at of [1, 5]) await cell(editor(page, "Start"), at).click();
  await pictures(page, `${answer} .player`, "5321./4..../...../.....");
  await field(page, "Start").fill("321//");
  await shows(page, `${answer} .verdict h2`, "7 moves");
  assert.equal((await stepToEnd(page)).at(-1), ".../.../321");
});

test("robots: fences are tapped between cells, and outlast a change of size", async () => {
  const page = await open("", PHONE);
  await pickKind(page, "Robots");
  await shows(page, ".proved", "Proved");
  await click(page, "Clear");
  await brush(page, "target").check();
  await place(page, 19);
  await brush(page, "green").check();
  for (const at of [5, 0]) await place(page, at);
  await page.getByLabel("Green", { exact: true }).check();
  await shows(page, ".verdict .reason", "can never stop on the target");
  await brush(page, "fence").check();
  await tap(buttonOf(page, "Fence between r1c4 and r1c5"));
  await tap(buttonOf(page, "Fence between r3c4 and r4c4"));
  await shows(page, `${answer} .verdict h2`, /^2 moves$/);
  await click(page, "Fewer rows", 3);
  await addressHas(page, {
    start: "G......./......../...t..../......../........",
    fences: "r1c4-r1c5,r3c4-r4c4",
    robot: "G",
  });
  const shared = await open(new URL(page.url()).hash);
  await shows(shared, ".step-list", /Slide green right.*Slide green down/);
  assert.equal(await shared.locator(".player .fence").count(), 2);
});

test("of several pieces, the one in hand takes the arrows", async () => {
  const page = await open("#start=R..G/..../..t./....&lock=robots");
  await page.getByLabel("Play it yourself").check();
  await click(page, "Go down");
  await shows(page, ".game .caption", "Tap the piece to move first");
  await cell(board(page), 0).click();
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await pictures(page, ".game >", "...G/..../..../..R.");
  await cell(board(page), 3).click();
  await cell(board(page), 1).click();
  await pictures(page, ".game >", "G.../..../..../..R.");
});

test("pegs are painted, and jumped", async () => {
  const page = await open("#start=oo../....&goal=...o/....&lock=pegs");
  await shows(page, ".verdict h2", "Impossible");
  await cell(editor(page, "Start"), 0).click();
  await cell(editor(page, "Start"), 2).click();
  await shows(page, `${answer} .verdict h2`, /^1 move$/);
  await page.getByLabel("Play it yourself").check();
  await shows(page, "#moves-left", "1");
  for (const at of [1, 3]) await cell(board(page), at).click();
  await shows(page, ".game .caption", "Solved");
});

test("Sokoban counts moves or pushes, through a collection's levels", async () => {
  const page = await open();
  await paste(page, "; One\n######\n#@ $.#\n######\n\n; Two\n########\n#@  $ .#\n########\n");
  await shows(page, ".verdict h2", /^2 moves/);
  await page.getByLabel("Pushes").check();
  await shows(page, ".verdict h2", "1 push and 1 free move");
  await page.locator(".levels select").selectOption("2");
  await shows(page, ".verdict h2", "2 pushes and 2 free moves");
});

test("the cube is typed as a scramble, or painted on its net", async () => {
  const page = await open("", PHONE);
  await pickKind(page, "3×3 cube");
  await field(page, "Scramble").fill("R U2 X");
  await page.locator(".end .fault").waitFor();
  await field(page, "Scramble").fill("R U2");
  await shows(page, `${answer} .step-list`, /1 U2.*2 R'/);
  await field(page, "Scramble").fill("");
  await shows(page, `${answer} .verdict h2`, "Already solved");
  // What U does to the top line of each side.
  for (const [colour, face] of [
    ["blue", 1],
    ["red", 2],
    ["green", 4],
    ["orange", 5],
  ]) {
    await brush(page, colour).check();
    for (const at of [0, 1, 2]) await place(page, 9 * face + at);
  }
  await shows(page, `${answer} .player .caption`, "U'");
  await shows(page, ".player .side[data-mark]", /^U/);
  assert.equal(await overflow(page), 0);
});

test("every cube that turning leads to is taken", async () => {
  const page = await open("#lock=cube");
  const turns = [..."URFDLB"].flatMap((face) => [face, `${face}'`, `${face}2`]);
  for (let seed = 1; seed <= 12; seed++) {
    const scramble = [1, 2, 3, 4, 5]
      .map((at) => turns[(seed * at * at + 7 * at + seed) % turns.length])
      .join(" ");
    await field(page, "Scramble").fill(scramble);
    await addressHas(page, { scramble });
    await shows(page, `${answer} .verdict h2`, /move|Already/);
  }
});

test("a lock says how it is drawn, and otherwise has a default", () => {
  const picture = (file) => ask({ view: { setup: { file } } }).value.picture;
  const tubes = 'blank = "."\nrules = ["stack"]\ngoal = "rows:same"\n';
  assert.equal(picture(`${tubes}start = "RB/BR/.."`).paints.B.colour, "blue");
  assert.equal(picture(`${tubes}start = "AB/BA/.."`).paints.B, undefined);
  assert.equal(picture(`${tubes}start = "AB/BA/.."\ndraw = { as = "board" }`).as, "board");
  const fault = (draw) =>
    ask({ view: { setup: { file: `${tubes}start = "AB/BA/.."\ndraw = ${draw}` } } }).fault;
  assert.match(fault('{ symbols = { A = "gren" } }').hint, /green/);
  assert.match(fault('{ symbols = { A = "url(//example.invalid)" } }').message, /is no colour/);
  assert.match(fault('{ as = "net" }').message, /six rows/);
});
