// Searches that do not end by themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFirefox } from "../tools/browser.js";
import { click, pickKind, setDifficulty, shows, useBrowser } from "./support.js";

const open = useBrowser();

/** Thirty-six distinct tiles, scrambled: far beyond any search. */
function hardLock(seconds) {
  const board = (tile) =>
    Array.from({ length: 36 }, (_, cell) => `t${tile(cell)}${cell % 6 === 5 ? "/" : " "}`).join("");
  const [start, goal] = [board((cell) => (2 ** cell % 37) - 1), board((cell) => cell)];
  const file = `rules = ["swap"]\nstart = "${start}"\ngoal = "${goal}"`;
  return `#file=${encodeURIComponent(file)}&seconds=${seconds}&lock=file`;
}

test("a long search shows its best plan and can be cancelled, and the page goes on with no network", async () => {
  const page = await open(hardLock(1000), { ownServer: true });
  await shows(page, ".verdict", /Best found.*None costs less than \d+/);
  await click(page, "Next");
  assert.doesNotMatch(await page.locator(".solution").textContent(), /Proved/);
  await page.closeServer();
  // Playwright does not hear of Firefox's workers.
  const ended =
    isFirefox || Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await click(page, "Cancel");
  await ended;
  await shows(page, ".solution", "Cancelled");
  await shows(page, ".verdict h2", "Best found");
  await click(page, "Search again");
  await shows(page, ".solution", "Searching");
  await pickKind(page, "Plates");
  await shows(page, ".verdict h2", "41 moves in 11 steps");
});

test("a search that runs out of time says so, with its best plan and its bound", async () => {
  const page = await open(hardLock(1));
  await shows(page, ".verdict", "Out of time");
  const verdict = await page.locator(".verdict").textContent();
  assert.match(verdict, /Out of time budget\.A better plan may exist\. None costs less than \d+/);
  assert.equal(await page.locator(".player").count(), 1);
  assert.equal(await page.locator(".proved").count(), 0);
  await click(page, "Search for up to 10 seconds");
  await page.waitForURL((url) => !url.hash.includes("seconds=1&"));
  await shows(page, ".solution", "Searching");
});

test("New puzzle can be cancelled", async () => {
  const page = await open(hardLock(1));
  await page.getByLabel("Play it yourself").check();
  await setDifficulty(page, 90);
  await click(page, "New puzzle");
  await click(page.locator(".puzzle"), "Cancel");
  await shows(page, ".puzzle", "Cancelled");
});
