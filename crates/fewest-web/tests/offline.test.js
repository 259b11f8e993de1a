// The service worker, on hosts as they really are.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { dist } from "../tools/paths.js";
import { pickKind, shows, useBrowser } from "./support.js";

const open = useBrowser();

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const DIAL = "?lang=en#start=1234&goal=2144&lock=dial";

/** Serves the build. `alter` may give a file other contents. */
async function host(context, { redirects = {}, alter = (_, body) => body }) {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(1) || "index.html";
    if (redirects[pathname])
      return response.writeHead(308, { location: redirects[pathname] + search }).end();
    if (!readdirSync(dist).includes(name)) return response.writeHead(404).end();
    const headers = {
      "content-type": TYPES[extname(name)] ?? "application/wasm",
      "cache-control": "no-store",
    };
    response.writeHead(200, headers).end(alter(name, readFileSync(join(dist, name))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  context.after(close);
  return { address: `http://127.0.0.1:${server.address().port}/`, close };
}

for (const [title, redirects] of [
  ["a plain host", {}],
  ["a host that redirects /index.html", { "/index.html": "/" }],
  ["a host that redirects to /index.html", { "/": "/index.html" }],
]) {
  test(`it works with no network after one visit to ${title}`, async (context) => {
    const site = await host(context, { redirects });
    const page = await open(site.address, { serviceWorkers: "allow" });
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    site.close();
    for (const path of ["", "index.html"]) {
      await page.goto(site.address + path + DIAL);
      await shows(page, ".verdict h2", /^2 moves$/);
    }
    for (const kind of [
      "Water",
      "Balls",
      "Hanoi",
      "Robots",
      "Sokoban",
      "Pegs",
      "3×3 cube",
      "Vexed",
    ]) {
      await pickKind(page, kind);
      await shows(page, ".solution:not(.outdated) .proved", "Proved");
    }
  });
}

test("a build is kept whole or not at all", async (context) => {
  for (const stale of [".html", ".wasm"]) {
    // The page itself gets a sound file. By the time that the worker asks, the host has another build's.
    let requests = 0;
    const alter = (name, body) => (name.endsWith(stale) && requests++ > 0 ? "another build" : body);
    const site = await host(context, { alter });
    const page = await open(site.address, { serviceWorkers: "allow" });
    const state = await page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.register("offline.js");
      const worker = installing ?? waiting ?? active;
      while (worker && !["activated", "redundant"].includes(worker.state))
        await new Promise((changed) => worker.addEventListener("statechange", changed));
      return worker?.state ?? "redundant";
    });
    assert.equal(state, "redundant", stale);
    assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  }
});
