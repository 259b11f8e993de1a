// What a screen reader and a weak eye need, as far as axe-core can tell.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, paste, pickKind, shows, useBrowser } from "./support.js";

const open = useBrowser();

async function violations(page) {
  await page.evaluate(axe.source);
  const { found, passed } = await page.evaluate(async () => {
    const { violations, passes } = await window.axe.run({ preload: false });
    return { found: violations, passed: passes.map(({ id }) => id) };
  });
  // A rule that finds nothing to look at reports no violation either.
  for (const rule of ["color-contrast", "button-name"]) assert.ok(passed.includes(rule), rule);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

for (const [colorScheme, kinds] of [
  [
    "light",
    ["Plates", "Board", "Jugs", "Compass", "Water", "Robots", "3×3 cube", "Keys and doors"],
  ],
  [
    "dark",
    ["Plates", "Dial", "Sokoban", "Graph", "Balls", "Hanoi", "Pegs", "Water", "Robots", "3×3 cube"],
  ],
]) {
  test(`names, roles and contrast hold in ${colorScheme}`, async () => {
    const page = await open("", { ...PHONE, colorScheme });
    for (const kind of kinds) {
      await pickKind(page, kind);
      assert.deepEqual(await violations(page), [], kind);
    }
    await page.getByLabel("Play it yourself").check();
    await paste(page, "079 A:B+");
    await shows(page, ".fault", "A pin cannot be in hole 7");
    assert.deepEqual(await violations(page), []);
  });
}
