// The page's compressed size, and how long a seven-plate lock takes from a tap to its answer.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { answered, launch } from "./browser.js";
import { dist } from "./paths.js";

/** What is sized, whether that is the WebAssembly, and the most bytes that it may have. */
const PARTS = /** @type {const} */ ([
  ["The page", false, 250_000],
  ["The solver", true, 680_000],
]);
const [LOCKS, PLATES, LINK_CHANCE] = [40, 7, 0.25];

for (const [part, isWasm, most] of PARTS) {
  const bytes = readdirSync(dist)
    .filter((name) => name.endsWith(".wasm") === isWasm)
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name)), { level: 9 }).length, 0);
  console.log(`${part}, with gzip -9: ${Math.round(bytes / 1000)} KB, of ${most / 1000} allowed`);
  if (bytes >= most) process.exitCode = 1;
}
if (!process.argv.includes("--size")) await measureLatency();

/** Park and Miller's generator, so that every run has the same locks. */
function* randomLocks() {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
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

/** Runs in the page: moves the first pin, and waits for the frame that shows the answer. */
async function timeOneTap() {
  const solution = /** @type {Element} */ (document.querySelector(".solution"));
  const hole = /** @type {HTMLElement} */ (document.querySelector("button.hole:not(.pinned)"));
  const began = performance.now();
  await new Promise((done) => {
    const observer = new MutationObserver(() => solution.ariaBusy === "false" && done(0));
    observer.observe(solution, { attributeFilter: ["aria-busy"] });
    hole.click();
  });
  await new Promise(requestAnimationFrame);
  const status = solution.querySelector(".verdict")?.getAttribute("data-status") ?? "";
  return { milliseconds: performance.now() - began, status };
}

async function measureLatency() {
  const { browser, address, close } = await launch();
  /** @type {Record<string, number[]>} */
  const times = {};
  for (const fragment of randomLocks()) {
    const page = await browser.newPage();
    await page.goto(address + fragment);
    await answered(page);
    const { milliseconds, status } = await page.evaluate(timeOneTap);
    times[status] = [...(times[status] ?? []), Math.round(milliseconds)];
    await page.close();
  }
  for (const [status, all] of Object.entries(times)) {
    all.sort((a, b) => a - b);
    const [median, slowest] = [all[all.length >> 1], all.at(-1)];
    console.log(
      `Seven plates, ${all.length} ${status}: median ${median} ms, slowest ${slowest} ms`,
    );
  }
  await close();
}
