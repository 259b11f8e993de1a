// Locks that come from elsewhere: pasted, or in a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, paste, pictures, shows, stepToEnd, useBrowser } from "./support.js";

const open = useBrowser();

test("a pasted Gothic code becomes plates, with 41 moves in 11 steps", async () => {
  const page = await open("#lock=dial");
  await paste(page, "040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-");
  await shows(page, ".verdict h2", "41 moves in 11 steps");
  await shows(page, ".said", "Sliding B also slides C the same way and D the other way.");
  const states = await stepToEnd(page);
  assert.deepEqual([states[0], states.length, states[11]], ["151726", 12, "444444"]);
});

test("an address with ?lock= is a Gothic code, unless a lock file only mentions it", async () => {
  const [page, key] = [await open("#lock=dial"), "lock=YQY0gBgAAGACIE"];
  const address = `https://example.com/?a=1&${key}`;
  for (const code of [address, `See (${address})!`, `?${key}`, `${key}==`]) {
    await paste(page, code);
    await pictures(page, ".player", "151726");
    await paste(page, `# ${address}\n rules=["swap"]\n start="ab"\n goal="ba"`);
    await pictures(page, ".player", "ab");
  }
});

test("a fault in pasted text is shown and selected at its spot", async () => {
  const page = await open();
  const selection = () =>
    page.locator("#pasted").evaluate((field) => field.value.slice(field.selectionStart));
  await paste(page, "040615 A:C-;B:H+");
  await shows(page, ".paste .fault", "There is no cell H: the lock has 6 cells");
  assert.equal(await selection(), "H+");
  await paste(page, 'rules = ["turn"]\nsymbols = "🔒🔑"\nstart = "🔒🔒x🔑"\ngoal = "all:🔑"');
  await shows(page, ".paste .fault", "Line 3, column 12");
  assert.equal(await page.locator(".paste mark").textContent(), "x");
  assert.match(await selection(), /^x🔑/);
  await paste(page, `name = "${"x".repeat(100_000)}"`);
  await shows(page, ".paste .fault", "over this page's limit of 100,000 characters");
  await shows(page, ".verdict h2", "41 moves in 11 steps");
});

test("a reload or a copied link keeps the lock", async () => {
  const page = await open("#start=344&lock=plates", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await click(page, "B moves C: no link");
  await page.getByLabel("Steps, then moves").check();
  await click(page, "plate B, hole 1");
  await shows(page, ".verdict h2", "7 moves in 3 steps");
  await page.reload();
  await shows(page, ".verdict h2", "7 moves in 3 steps");
  assert.equal(await page.getByLabel("Steps, then moves").isChecked(), true);
  await click(page, "Copy link");
  await shows(page, "header", "Link copied");
  const other = await open(await page.evaluate(() => navigator.clipboard.readText()));
  await pictures(other, ".player", "314");
  await shows(other, ".said", "Sliding B also slides C the same way.");
});

test("a lock file's names stay text, in the page and through its link", async () => {
  const name = "</script><b>&#% 锁";
  const page = await open();
  await paste(
    page,
    `name = "${name}"\nsymbols = ["<b>", "&lt;"]\nstart = "<b> <b>"\ngoal = "all:&lt;"\n[[move]]\nname = "<i>x</i>"\nturn = [1, 1]`,
  );
  await shows(page, ".setup h2", name);
  await page.reload();
  assert.equal(await page.locator(".setup h2").textContent(), name);
  await shows(page, ".caption", "<i>x</i>");
  assert.deepEqual(await stepToEnd(page), ["<b> <b>", "&lt; &lt;"]);
});

test("a damaged link gets a message and a working example, and is not overwritten", async () => {
  const whole = "#start=151726&links=A:C-;B:C+,D-&lock=plates";
  const damaged = [
    whole.slice(0, whole.indexOf(";")),
    whole.slice(0, -2),
    "#start=%E9%94&lock=dial",
    "#strat=1234&lock=dial",
    "#start=1&start=2&lock=plates",
    "#lock=constructor",
    "#lock=file",
    "#seconds=0&lock=dial",
  ];
  const page = await open(damaged[0]);
  for (const fragment of damaged) {
    await page.goto(new URL(fragment, page.url()).href);
    await shows(page, ".notice", "This link is damaged");
    await shows(page, ".verdict h2", "41 moves in 11 steps");
    assert.equal(new URL(page.url()).hash, fragment);
    await click(page, "Reset");
    await page.locator(".notice:empty").waitFor({ state: "attached" });
  }
});
