// Searches that do not end by themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, pickKind, shows, useBrowser } from "./support.js";

const open = useBrowser();

/** Thirty-six distinct tiles, scrambled: far beyond any search. */
function hardLock(seconds) {
  const board = (tile) =>
    Array.from({ length: 36 }, (_, cell) => `t${tile(cell)}${cell % 6 === 5 ? "/" : " "}`).join("");
  const [start, goal] = [board((cell) => (2 ** cell % 37) - 1), board((cell) => cell)];
  const file = `rules = ["swap"]\nstart = "${start}"\ngoal = "${goal}"`;
  return `#file=${encodeURIComponent(file)}&seconds=${seconds}&lock=file`;
}

test("a long search can be cancelled, and the page goes on with no network", async () => {
  const page = await open(hardLock(1000));
  await shows(page, ".solution", "So far: no plan costs less than");
  await page.context().setOffline(true);
  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await click(page, "Cancel");
  await ended;
  await shows(page, ".verdict h2", "Cancelled");
  await click(page, "Search again");
  await shows(page, ".verdict h2", "Searching");
  await pickKind(page, "Plates");
  await shows(page, ".verdict h2", "41 moves in 11 steps");
});

test("a search that runs out of time says so, with its best plan and its bound", async () => {
  const page = await open(hardLock(1));
  await shows(page, ".verdict h2", "Best found");
  const verdict = await page.locator(".verdict").textContent();
  assert.match(verdict, /Out of time budget\.A better plan may exist\. None costs less than \d+/);
  assert.equal(await page.locator(".player").count(), 1);
  assert.equal(await page.locator(".proved").count(), 0);
  await click(page, "Search for up to 10 seconds");
  await page.waitForURL((url) => !url.hash.includes("seconds=1&"));
  await shows(page, ".verdict h2", "Searching");
});
