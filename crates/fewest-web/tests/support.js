// One browser for a file of tests, and ways to use the page as a person would.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { answered, isFirefox, launch } from "../tools/browser.js";
import { serveDist } from "../tools/server.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Gives a function that opens a page. An uncaught error or a refused request fails its test. */
export function useBrowser() {
  let site;
  const [pages, errors] = [[], []];
  before(async () => {
    site = await launch();
  });
  after(() => site.close());
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.context().close()));
    assert.deepEqual(errors.splice(0), []);
  });
  return async (path = "", { ownServer, ...options } = {}) => {
    const context = await site.browser.newContext({
      locale: "en-GB",
      serviceWorkers: "block",
      ...options,
    });
    const page = await context.newPage();
    const server = ownServer ? await serveDist(0) : site;
    page.closeServer = () => ownServer && server.close();
    page.setDefaultTimeout(Number(process.env.FEWEST_PATIENCE ?? 60_000));
    pages.push(page);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(new URL(path, server.address).href);
    await page.locator("main").waitFor();
    return page;
  };
}

export function buttonOf(within, name) {
  return within.getByRole("button", { name, exact: true });
}

export async function click(within, name, times = 1) {
  for (let time = 0; time < times; time++) await buttonOf(within, name).click();
}

/** Waits for an element to hold some text, case for case. "2 moves" is not found in "12 moves". */
export function shows(page, selector, text) {
  const exactly = () =>
    text
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
      .replace(/^\d/, "(?<!\\d,?)$&")
      .replace(/\d$/, "$&(?!,?\\d)");
  const hasText = typeof text === "string" ? new RegExp(exactly()) : text;
  return page.locator(selector, { hasText }).first().waitFor();
}

/** Waits for the picture inside an element to show a state. */
export function pictures(page, selector, state) {
  return page.locator(`${selector} [data-state="${state}"]`).first().waitFor();
}

export async function pickKind(page, name) {
  const tile = page.locator(".kind", { hasText: new RegExp(`^${name}$`) });
  for (const tab of await page.locator(".group-tab").all())
    if (await tile.isHidden()) await tab.click();
  await tile.click();
  await shows(page, ".kind[aria-current]", name);
  await answered(page);
}

/** Playwright has no finger in Firefox. */
export const tap = (element) => (isFirefox ? element.click() : element.tap());

export const editor = (page, end) => page.getByRole("group", { name: new RegExp(`^${end}:`) });

export const cell = (within, at) => within.locator(`[data-cell="${at}"]`).first();

export const field = (page, title) => page.getByLabel(`${title}, as text`);

/** Waits for the address to hold these keys, with these values. */
export function addressHas(page, keys) {
  const given = (url) => new URLSearchParams(url.hash.slice(1).replaceAll("+", "%2B"));
  const holds = (url) => Object.entries(keys).every(([key, it]) => given(url).get(key) === it);
  return page.waitForURL(holds);
}

/** Scrolls to a board, and gives the middle of each of these cells. */
async function middlesOf(within, cells) {
  await cell(within, cells[0]).evaluate((it) => it.scrollIntoView({ block: "center" }));
  const boxes = await Promise.all(cells.map((at) => cell(within, at).boundingBox()));
  return boxes.map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
}

export async function drag(page, within, ...cells) {
  const [first, ...rest] = await middlesOf(within, cells);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** A finger, which first rests for so long, and then passes through the cells. Chromium only. */
export async function swipe(page, within, cells, restMilliseconds = 0) {
  const STEPS = 6;
  const points = await middlesOf(within, cells);
  const tools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const moves = points.slice(1).flatMap((to, leg) =>
    Array.from({ length: STEPS }, (_, step) => {
      const along = (axis) =>
        points[leg][axis] + ((to[axis] - points[leg][axis]) * (step + 1)) / STEPS;
      return { x: along("x"), y: along("y") };
    }),
  );
  // Not awaited one by one, or on a busy machine the finger would rest when it should not.
  const sent = [touch("touchStart", points[0])];
  if (restMilliseconds > 0) await sent[0].then(() => page.waitForTimeout(restMilliseconds));
  await Promise.all([...sent, ...moves.map((point) => touch("touchMove", point))]);
  await touch("touchEnd");
}

export async function paste(page, text) {
  if (await page.locator("#pasted").isHidden()) await page.locator(".kind[aria-expanded]").click();
  await page.locator("#pasted").fill(text);
  await page.locator(".paste .primary").click();
}

/** Presses Next until the lock is open, and gives every state on the way. */
export async function stepToEnd(page) {
  const state = () => page.locator(".player .stage").getAttribute("data-state");
  const states = [await state()];
  while ((await page.locator(".player .caption[data-open]").count()) === 0) {
    await click(page, "Next");
    states.push(await state());
  }
  return states;
}

/** How far the page sticks out of the screen sideways. */
export function overflow(page) {
  return page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
}

/** By keys, since in Firefox `fill` adds to a number that is there. */
export async function setDifficulty(page, moves) {
  const field = page.getByLabel("Difficulty, in moves");
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(String(moves));
}
