// The page's compressed size, and how long a lock takes from a tap to its answer.
// Usage: measure.js [--size] [RUSH_HOUR_BOARD...]

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { answered, launch } from "./browser.js";
import { dist } from "./paths.js";

/** What is sized, whether that is the WebAssembly, and the most bytes that it may have. */
const PARTS = /** @type {const} */ ([
  ["The page", false, 250_000],
  ["The solver", true, 1_000_000],
]);
const [LOCKS, PLATES, LINK_CHANCE] = [40, 7, 0.25];
const [COLOURS, HEIGHT] = ["RYBGOVCPLMWN", 4];

for (const [part, isWasm, most] of PARTS) {
  const bytes = readdirSync(dist)
    .filter((name) => name.endsWith(".wasm") === isWasm)
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name)), { level: 9 }).length, 0);
  console.log(`${part}, with gzip -9: ${Math.round(bytes / 1000)} KB, of ${most / 1000} allowed`);
  if (bytes >= most) process.exitCode = 1;
}
const { values, positionals } = parseArgs({
  options: { size: { type: "boolean" } },
  allowPositionals: true,
});
if (!values.size) {
  await measureLatency("Seven plates", [...randomLocks()], "button.hole:not(.pinned)");
  await measureLatency("Water, 12 colours", [...randomTubes()], '.setup [data-cell="3"]');
  await measureLatency("Cars", positionals.map(carsAddress), ".kind[aria-current]");
}

/** @param {string} board 36 letters, with A for the red car, . for an empty cell and x for a wall */
function carsAddress(board) {
  const exit = 6 * Math.floor(board.indexOf("A") / 6) + 4;
  const [start, goal] = [
    board.replaceAll("x", "#"),
    "AA".padStart(exit + 2, "?").padEnd(36, "?"),
  ].map((cells) => encodeURIComponent(cells.replace(/.{6}/g, "$&/")));
  return `#start=${start}&goal=${goal}&lock=cars`;
}

/** Park and Miller's generator, so that every run has the same locks. */
function seeded() {
  let seed = 1;
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/** Each lacks the red at the top of its first tube, which is the last tap. */
function* randomTubes() {
  const random = seeded();
  for (let lock = 0; lock < LOCKS; lock++) {
    const drawn = [...COLOURS.repeat(HEIGHT).slice(1)].map((colour) => ({ colour, lot: random() }));
    const places = drawn.sort((a, b) => a.lot - b.lot).map(({ colour }) => colour);
    places.splice(HEIGHT - 1, 0, ".");
    const tubes = (places.join("") + ".".repeat(2 * HEIGHT)).match(new RegExp(`.{${HEIGHT}}`, "g"));
    yield `#start=${tubes?.join("/")}&lock=water`;
  }
}

function* randomLocks() {
  const random = seeded();
  const letters = [..."ABCDEFG".slice(0, PLATES)];
  for (let lock = 0; lock < LOCKS; lock++) {
    const links = letters.map((driver) => {
      const driven = letters.filter((letter) => letter !== driver && random() < LINK_CHANCE);
      return `${driver}:${driven.map((letter) => letter + (random() < 0.5 ? "+" : "-"))}`;
    });
    const holes = letters.map(() => 1 + Math.floor(7 * random()));
    yield `#start=${holes.join("")}&links=${links.join(";")}&lock=plates`;
  }
}

/**
 * Runs in the page: taps, and waits for the frame that shows the answer.
 * @param {string} selector
 */
async function timeOneTap(selector) {
  const solution = /** @type {Element} */ (document.querySelector(".solution"));
  const target = /** @type {HTMLElement} */ (document.querySelector(selector));
  const began = performance.now();
  await new Promise((done) => {
    const observer = new MutationObserver(() => solution.ariaBusy === "false" && done(0));
    observer.observe(solution, { attributeFilter: ["aria-busy"] });
    target.click();
  });
  await new Promise(requestAnimationFrame);
  const status = solution.querySelector(".verdict")?.getAttribute("data-status") ?? "";
  return { milliseconds: performance.now() - began, status };
}

/**
 * @param {string} what
 * @param {string[]} fragments
 * @param {string} tapped
 */
async function measureLatency(what, fragments, tapped) {
  const { browser, address, close } = await launch();
  /** @type {Record<string, number[]>} */
  const times = {};
  for (const fragment of fragments) {
    const page = await browser.newPage();
    await page.goto(address + fragment);
    await answered(page);
    const { milliseconds, status } = await page.evaluate(timeOneTap, tapped);
    times[status] = [...(times[status] ?? []), Math.round(milliseconds)];
    await page.close();
  }
  for (const [status, all] of Object.entries(times)) {
    all.sort((a, b) => a - b);
    const [median, slowest] = [all[all.length >> 1], all.at(-1)];
    console.log(`${what}, ${all.length} ${status}: median ${median} ms, slowest ${slowest} ms`);
  }
  await close();
}
