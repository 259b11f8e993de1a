// The page in WebKitGTK. Playwright drives only its own build of WebKit, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serveDist } from "../tools/server.js";
import { ADDRESSES } from "./released-addresses.js";

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
probe.close();
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
const site = await serveDist(0);

async function send(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, value?.message);
  return value;
}

/** Tries until it does not throw. */
async function eventually(attempt, tries = 300) {
  try {
    return await attempt();
  } catch (error) {
    if (tries === 0) throw error;
    await sleep(100);
    return eventually(attempt, tries - 1);
  }
}

await eventually(() => send("status", undefined, "GET"));
const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
after(async () => {
  await send(session, undefined, "DELETE");
  driver.kill();
  await site.close();
});

const run = (script, ...args) => send(`${session}/execute/sync`, { script, args });
const go = (fragment) => send(`${session}/url`, { url: site.address + fragment });
const holds = (selector, pattern) =>
  eventually(async () =>
    assert.match(
      await run("return document.querySelector(arguments[0]).textContent", selector),
      pattern,
    ),
  );

async function click(selector) {
  const found = await eventually(() =>
    send(`${session}/element`, { using: "css selector", value: selector }),
  );
  await run("arguments[0].scrollIntoView({ block: 'center' })", found);
  await send(`${session}/element/${Object.values(found)[0]}/click`, {});
}

test("every released address opens its lock", async () => {
  for (const [address, start, verdict] of ADDRESSES) {
    await go(address);
    const shown = "return document.querySelector('.solution:not(.outdated) .stage').dataset.state";
    await eventually(async () => assert.equal(await run(shown), start));
    await holds(".verdict h2", new RegExp(`^${verdict}`));
  }
});

test("the sliding kinds and the jugs are solved and stepped", async () => {
  for (const kind of ["Tiles", "Cars", "Blocks", "Jugs", "Sokoban"]) {
    await go(`#lock=${kind.toLowerCase()}`);
    await holds(".setup h2", new RegExp(kind));
    await holds(".solution:not(.outdated) .proved", /Proved/);
    await click(".transport .primary");
    await holds(".player .caption", /Step 2 of/);
  }
});

test("a tap changes the lock, and Undo brings it back after a reload", async () => {
  await go("#start=344&lock=plates");
  await holds(".verdict h2", /^1 move$/);
  await click('[aria-label="plate B, hole 1"]');
  await holds(".verdict h2", /^4 moves/);
  await send(`${session}/refresh`, {});
  await click(".tools button");
  await holds(".verdict h2", /^1 move$/);
});
