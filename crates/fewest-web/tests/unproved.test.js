// A plan that is only the best found. Each test demotes a real solution to one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fewest } from "./command.js";
import { pickKind, shows, stepToEnd, useBrowser } from "./support.js";

const open = useBrowser();

const OUT_OF_TIME = { status: "gave_up", reason: "out of time budget", reasonZh: "时间用完了" };
/** What is changed in the outcome, the reader's language, and the whole verdict. */
const CASES = [
  [
    OUT_OF_TIME,
    "en",
    "Best found: 41 moves in 11 stepsOut of time budget.A better plan may exist. None costs less than 30.",
  ],
  [
    { status: "near" },
    "en",
    "Best found: 41 moves in 11 stepsA better plan may exist. None costs less than 30.",
  ],
  [
    OUT_OF_TIME,
    "zh-CN",
    "目前最佳：41 次操作 分 11 步时间用完了。可能还有更好的方案，但任何方案的代价都不低于 30。",
  ],
];

async function playsUnproved(page, locale, verdict) {
  await shows(page, ".verdict", verdict);
  assert.equal(await page.locator(".verdict").textContent(), verdict);
  if (locale === "en") assert.equal((await stepToEnd(page)).at(-1), "444444");
  else await shows(page, ".caption", "第 1 步，共 11 步");
}

test("a saved page plays it, and claims only the bound", async () => {
  const solved = fewest(["solve", "examples/gothic-plates.toml", "--html", "-"]);
  for (const [change, locale, verdict] of CASES) {
    const body = solved.replace(/(?<=id="saved">).*(?=<\/script>)/, (json) => {
      const { lock, outcome } = JSON.parse(json);
      return JSON.stringify({ lock, outcome: { ...outcome, ...change, bound: "30" } });
    });
    const page = await open("", { locale });
    await page.route("**/saved", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(new URL("saved", page.url()).href);
    await playsUnproved(page, locale, verdict);
  }
});

test("the solver page plays it, and claims only the bound", async () => {
  for (const [change, locale, verdict] of CASES) {
    const page = await open("#lock=dial", { locale });
    await page.evaluate((change) => {
      const { parse } = JSON;
      JSON.parse = (text) =>
        parse(text, (_, value) =>
          value?.status === "solved" ? { ...value, ...change, bound: "30" } : value,
        );
    }, change);
    await pickKind(page, locale === "en" ? "Plates" : "滑板");
    await playsUnproved(page, locale, verdict);
    // The search ended long before its time did, so more would not help.
    assert.equal(await page.locator(".answer-body > button").count(), 0);
  }
});
