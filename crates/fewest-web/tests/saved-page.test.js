// The files that `--html` writes, opened from disk.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { fewest } from "./command.js";
import { click, overflow, PHONE, shows, stepToEnd, useBrowser } from "./support.js";

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "fewest-"));
after(() => rmSync(folder, { recursive: true }));

function saved(args, run = {}, options = {}) {
  const file = join(folder, "page.html");
  fewest([...args, "--html", file], run);
  return open(pathToFileURL(file).href, { offline: true, ...PHONE, ...options });
}

function stateFile(name, side, isToken) {
  const row = (_, y) => Array.from({ length: side }, (_, x) => Number(isToken(x, y))).join("");
  writeFileSync(join(folder, name), Array.from({ length: side }, row).join("\n"));
  return `@${join(folder, name)}`;
}

test("a plan plays to its goal", async () => {
  const page = await saved(["solve", "examples/gothic-plates.toml"]);
  await shows(page, ".verdict h2", "41 moves in 11 steps");
  const states = await stepToEnd(page);
  assert.deepEqual([states[0], states.length, states[11]], ["151726", 12, "444444"]);
  assert.equal(await overflow(page), 0);
});

test("moves with conditions read as a player would say them", async () => {
  for (const [lock, first, end] of [
    [["tiles", "123/456/708"], "Slide 8 left", "123/456/780"],
    [["cars", "AA../....", "??AA/????"], "Slide A right ×2", "..AA/...."],
    [["jugs", "3 0", "0 3", "--capacities", "3,5"], "Pour jug 1 into jug 2", "03"],
    [["blocks", "A../.#./.#.", "???/?#?/?#A"], "Slide A right ×2, then down ×2", ".../.#./.#A"],
  ]) {
    const page = await saved(["solve", ...lock]);
    await shows(page, ".step-list", first);
    assert.equal((await stepToEnd(page)).at(-1), end);
  }
});

test("the cube is drawn as a net in six colours, and a game's goals are marked", async () => {
  const cube = await saved(["solve", "examples/cube.toml"]);
  const colours = await cube
    .locator(".player .net .face")
    .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).backgroundColor));
  assert.deepEqual([colours.length, new Set(colours).size], [54, 6]);
  const sokoban = await saved(["solve", "examples/sokoban.toml"]);
  for (const part of [".home", '[data-shape="crate"]'])
    assert.equal(await sokoban.locator(`.player ${part}`).count(), 2, part);
});

test("names stay text", async () => {
  const name = "</script><b><!--";
  const input = `name = "${name}"\nsymbols = ["<b>", "<i>"]\nstart = "<b> <i>"\ngoal = "<i> <b>"\n[[move]]\nname = "${name}"\nfrom = [2, 1]`;
  for (const command of ["solve", "analyze"]) {
    const page = await saved([command, "-"], { input });
    assert.equal(await page.locator("h1").textContent(), name);
    assert.equal(await page.title(), `${name} · fewest`);
    await shows(page, ".rules", `Move ${name} carries`);
    await shows(page, "aside", "<i>");
    assert.equal(await page.locator("b, :not(.bar) > i").count(), 0);
  }
});

test("impossible and gave up say so, in the reader's language", async () => {
  const impossible = await saved(
    ["solve", "board", "11/10", "10/01"],
    { status: 1 },
    { locale: "zh-CN" },
  );
  await shows(impossible, ".reason", "起始状态有 3 个“1”，目标却有 2 个。");
  const unsolved = await saved(["solve", "board", "1100", "0011", "--memory", "1"], { status: 3 });
  await shows(unsolved, ".verdict", "A plan may still exist. None costs less than 2.");
  const unswept = await saved(["analyze", "wheels", "0".repeat(14)], { status: 3 });
  await shows(unswept, ".verdict", "Gave upOut of memory budget");
  const chart = await saved(
    ["analyze", "wheels", "0".repeat(14)],
    { status: 3 },
    { locale: "zh-CN" },
  );
  await shows(chart, ".reason", "内存不足");
  await shows(chart, "h1", "一排 14 格，符号为 0 到 9");
  await shows(chart, ".rules", "9 之后回到 0");
});

test("the chart has a bar and a row for each cost, to scale", async () => {
  const { counts } = JSON.parse(fewest(["analyze", "dial", "1234", "--json"]));
  const page = await saved(["analyze", "dial", "1234"]);
  await shows(page, ".figures", "6,561");
  const rows = await page.locator("td").allTextContents();
  assert.deepEqual(
    rows,
    counts.map((count) => count.toLocaleString("en")),
  );
  const heights = () =>
    page
      .locator(".bar i")
      .evaluateAll((bars) => bars.map((bar) => Number.parseFloat(bar.style.height)));
  const linear = await heights();
  assert.deepEqual(
    linear.map((height) => Math.round(height / linear[0])),
    counts,
  );
  await page.getByLabel("Logarithmic scale").check();
  assert.ok((await heights())[0] > 10 * linear[0]);
  assert.equal(await overflow(page), 0);
});

test("a large board is a bitmap, and a long plan says where it is cut", async () => {
  const halves = (side) => [
    stateFile("left", side, (x) => x < side / 2),
    stateFile("right", side, (x) => x >= side / 2),
  ];
  const whole = await saved(["solve", "board", ...halves(24), "--no-plan"]);
  const pixels = (within) =>
    whole.locator(`${within} canvas`).evaluate((canvas) => canvas.toDataURL());
  assert.notEqual(await pixels(".player"), await pixels("aside"));
  await click(whole, "To the end");
  assert.equal(await pixels(".player"), await pixels("aside"));

  const cut = await saved(["solve", "board", ...halves(64), "--no-plan"]);
  await shows(cut, ".player .note", "the first 50,000 of 65,536 steps");
  await shows(cut, "main", "The command's text or JSON output has them all");
  await click(cut, "To the end");
  await shows(cut, ".caption", "The drawn steps end here");

  const corners = [
    stateFile("a", 513, (x, y) => x + y === 0),
    stateFile("b", 513, (x, y) => x === 1 && !y),
  ];
  const undrawn = await saved(["solve", "board", ...corners, "--no-plan"]);
  await shows(undrawn, "main", "too large to draw");
  await shows(undrawn, ".verdict h2", "1 move");
});

test("a long dial's move, its words and the buttons are in view together, on any page of steps", async () => {
  for (const wheels of [400, 1000]) {
    const code = (step) =>
      Array.from({ length: wheels }, (_, at) => 1 + ((at * at * step + at) % 9)).join("");
    const page = await saved(["solve", "dial", code(2), code(5)]);
    await click(page, "Later steps", 2);
    await shows(page, ".caption", "Step 201 of");
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [".close-up .drum[data-mark]", ".caption", ".transport"]) {
      const { y, height } = await page.locator(part).first().boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height, part);
    }
  }
});
