// Links that people have shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDRESSES } from "./released-addresses.js";
import { pictures, shows, useBrowser } from "./support.js";

const open = useBrowser();

test("every released address opens its lock", async () => {
  for (const [address, start, verdict] of ADDRESSES) {
    const page = await open(address);
    await shows(page, ".verdict h2", new RegExp(`^${verdict}`));
    await pictures(page, ".player", start);
    assert.equal(await page.locator(".notice").textContent(), "", address);
    await page.close();
  }
});
