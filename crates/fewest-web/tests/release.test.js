// Links that people have shared, and what a release left in their browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ADDRESSES, KEPT, REFUSED } from "./released-addresses.js";
import {
  addressHas,
  buttonOf,
  cell,
  click,
  editor,
  field,
  pickKind,
  pictures,
  shows,
  useBrowser,
} from "./support.js";

const open = useBrowser();

/** Recorded from the build of 4d1e184. */
const STORAGE = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url), "utf8"));

/** The plain address, in a browser that holds these parts of the recording and nothing else. */
function openWith(...places) {
  return openHolding(Object.fromEntries(places.map((place) => [place, STORAGE[place]])));
}

async function openHolding(storage) {
  const page = await open();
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
  // In the order in which they were set.
  const titles =
    "Plates Dial Wheels Jams Cubes Compass Lights Jugs Tiles Cars Blocks Sokoban Board Graph";
  for (const [at, lock] of KEPT.slice(0, -1).entries()) {
    await page.getByLabel("Solution").check();
    await pickKind(page, titles.split(" ")[at]);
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

test("a kept board of one row stays a row, with its game and its history", async () => {
  const [row, dial] = ["#start=111111111&lock=lights", KEPT[1]];
  const changes = [0, 1, 2].map((at) => [at, 1, 0]);
  const game = [
    row.replace("&", "&seconds=0&"),
    [{ cells: [1], changes, name: "press", times: "1" }],
  ];
  const page = await openHolding({
    localStorage: { "fewest:lock:": JSON.stringify(row), "fewest:games": JSON.stringify([game]) },
    sessionStorage: { "fewest:drafts": JSON.stringify([dial.address, row]), "fewest:at": "1" },
  });
  const lock = { address: "#start=111111111/&lock=lights", start: "111111111", verdict: "3 moves" };
  await hasLock(page, lock);
  await hasGame(page, { ...lock, game: { state: "000111111", made: 1, left: 2 } });
  await click(page, "Undo");
  await hasLock(page, dial);
  await click(page, "Redo");
  await hasLock(page, lock);
});

test("a line that is typed today keeps today's meaning in its address", async () => {
  const page = await open("#lock=tiles");
  await field(page, "Start").fill("123405786");
  await addressHas(page, { start: "123405786", shape: "auto" });
  await pictures(await open(new URL(page.url()).hash), ".player", "123/405/786");
});

test("a released lock that is now refused opens in its editors, with the cause", async () => {
  for (const [address, start, cause] of REFUSED) {
    const page = await open(address);
    await shows(page, ".setup .fault", cause);
    assert.equal(await editor(page, "Start").getAttribute("data-state"), start);
    await page.close();
  }
  const page = await open(REFUSED[0][0]);
  await cell(editor(page, "Start"), 0).click();
  await pictures(page, ".solution:not(.outdated) .player", ".../AA./...");
});
