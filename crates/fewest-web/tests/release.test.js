// Links that people have shared, and what a release left in their browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ADDRESSES, KEPT } from "./released-addresses.js";
import { buttonOf, click, pictures, shows, useBrowser } from "./support.js";

const open = useBrowser();

/** Recorded from the build of 4d1e184. */
const STORAGE = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url), "utf8"));

/** The plain address, in a browser that holds these parts of the recording and nothing else. */
async function openWith(...places) {
  const page = await open();
  const storage = Object.fromEntries(places.map((place) => [place, STORAGE[place]]));
  await page.evaluate((storage) => {
    for (const place of [localStorage, sessionStorage]) place.clear();
    for (const [place, items] of Object.entries(storage)) Object.assign(window[place], items);
  }, storage);
  await page.goto(new URL("?lang=en", page.url()).href);
  return page;
}

async function hasLock(page, { address, start, verdict }) {
  await page.waitForURL((url) => url.hash === address);
  await page.getByLabel("Solution").check();
  await pictures(page, ".solution:not(.outdated) .player", start);
  await shows(page, ".verdict h2", new RegExp(`^${verdict}$`));
}

async function hasGame(page, { start, game }) {
  await page.getByLabel("Play it yourself").check();
  await pictures(page, ".game >", game.state);
  await shows(page, "#moves-left", new RegExp(`^${game.left}$`));
  assert.equal(await page.locator(".score dd").last().textContent(), String(game.made));
  await click(page, "Take back", game.made);
  await pictures(page, ".game >", start);
}

test("every released address opens its lock", async () => {
  for (const [address, start, verdict] of ADDRESSES) {
    const page = await open(address);
    await shows(page, ".verdict h2", new RegExp(`^${verdict}`));
    await pictures(page, ".player", start);
    assert.equal(await page.locator(".notice").textContent(), "", address);
    await page.close();
  }
});

test("each kind's kept lock opens, with its game", async () => {
  const page = await openWith("localStorage");
  await hasLock(page, KEPT.at(-1));
  await hasGame(page, KEPT.at(-1));
  // The kinds were set in the order of their tiles.
  for (const [at, lock] of KEPT.slice(0, -1).entries()) {
    await page.locator(".kinds .kind").nth(at).click();
    await hasLock(page, lock);
    await hasGame(page, lock);
  }
});

test("a tab's kept history leads back through every lock", async () => {
  const page = await openWith("localStorage", "sessionStorage");
  for (const lock of KEPT.toReversed()) {
    await hasLock(page, lock);
    if (lock !== KEPT[0]) await click(page, "Undo");
  }
  assert.equal(await buttonOf(page, "Undo").isDisabled(), true);
  await click(page, "Redo");
  await hasLock(page, KEPT[1]);
});
