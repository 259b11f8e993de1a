// What the page says is true, and is in the game's terms.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answered, isFirefox } from "../tools/browser.js";
import { fewest } from "./command.js";
import { addressHas, click, field, pickKind, shows, useBrowser } from "./support.js";

const open = useBrowser();

test("the plain address has no message, on a first visit or a later one", async () => {
  const page = await open();
  for (const query of ["?lang=en", "?lang=zh"]) {
    await answered(page);
    assert.equal(await page.locator(".notice").textContent(), "");
    await page.goto(new URL(query, page.url()).href);
  }
});

test("a slide with a bend is one step", async () => {
  const page = await open("#lock=blocks");
  await shows(page, ".verdict h2", "118 moves in 81 steps");
  assert.equal(await page.locator(".step-list li").count(), 81);
  await shows(page, ".step-list", /Slide \w \w+, then \w+/);
  await click(page, "To the end");
  await shows(page, ".player .caption[data-open]", "Solved");
  await click(page, "Back");
  await shows(page, ".player .caption", "Step 81 of 81");
  assert.doesNotMatch(await page.locator(".player").textContent(), /holds the first/);
});

test("jugs can do without the tap and the drain, in a link and in a file too", async () => {
  const page = await open(
    "#start=0%200%2010%2010&goal=2%202%20%3F%20%3F&capacities=4,5,10,10&lock=jugs",
  );
  await shows(page, ".verdict h2", /^8 moves$/);
  await page.getByLabel("Pouring only").check();
  await addressHas(page, { pour: "only" });
  await page.reload();
  await shows(page, ".verdict h2", /^9 moves$/);
  assert.doesNotMatch(await page.locator(".step-list").textContent(), /Fill|Empty/);
  const input = await page.locator("#pasted").inputValue();
  assert.equal(fewest(["solve", "-", "--no-plan", "--engine", "plain"], { input }), "9\n");
  await page.getByLabel("Tap and drain").check();
  await shows(page, ".verdict h2", /^8 moves$/);
  await addressHas(page, { pour: null });
  for (const fragment of ["#pour=no&lock=jugs", "#pour=only&lock=dial"])
    await shows(await open(fragment), ".notice", "This link is damaged");
});

/** Its name and its text. Playwright hears of no download in Firefox, so there the link is caught. */
async function savedFile(page) {
  if (isFirefox) {
    await page.evaluate(() => {
      const blobs = [];
      URL.createObjectURL = (blob) => `blob:${blobs.push(blob) - 1}`;
      HTMLAnchorElement.prototype.click = function () {
        window.saved = Promise.all([this.download, blobs[this.href.slice("blob:".length)].text()]);
      };
    });
    await click(page, "Save as text");
    return page.evaluate(() => window.saved);
  }
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Save as text")]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("a plan is copied and saved as text", async () => {
  const page = await open("#start=0%200&goal=%3F%203&capacities=3,5&lock=jugs", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const text = "2 moves\nStart: 0 0\nGoal: ? 3\n\n1. Fill jug 1\n2. Pour jug 1 into jug 2\n";
  await click(page, "Copy steps");
  await shows(page, ".player", "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  assert.deepEqual(await savedFile(page), ["plan.txt", text]);
});

test("a lock is opened, and any other puzzle solved", async () => {
  const page = await open();
  for (const [kind, ending] of [
    ["Dial", "The lock is open"],
    ["Jugs", "Solved"],
    ["Cars", "Solved"],
  ]) {
    await pickKind(page, kind);
    await click(page, "To the end");
    await shows(page, ".player .caption", ending);
  }
});

test("an error names the item at fault, as its field writes it", async () => {
  const page = await open();
  for (const [kind, title, typed, item, message] of [
    ["Graph", "Edges", "1-2, 2-9, 3-4", "2-9", "Join two different places from 1 to 6, as in 1-2"],
    ["Graph", "Edges", "1-2 3", "3", "“3” is not an edge"],
    ["Graph", "Edges", "1-2，４-x", "4-x", "“4-x” is not an edge"],
    ["Jams", "Jams", "0201 011 1212", "011", "A code has 4 digits"],
  ]) {
    await pickKind(page, kind);
    await field(page, title).fill(typed);
    const fault = page.locator(".end", { has: field(page, title) }).locator(".fault");
    await fault.getByText(message).waitFor();
    assert.equal(await fault.locator("mark").textContent(), item);
    assert.doesNotMatch(await fault.textContent(), /cell|\[/);
  }
  const linked = await open("#start=abc&goal=cba&edges=1-2,2-9&lock=tokens");
  await shows(linked, ".fault", "Join two different places from 1 to 3");
});
