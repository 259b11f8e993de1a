// The service worker, which keeps one build's files so that the page opens with no network.

interface Lasting extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare function skipWaiting(): Promise<void>;

// Other sites may share the origin, as they do on GitHub Pages.
const prefix = `fewest ${location.href} `;
const name = prefix + BUILD.hash;
const on = (type: string, hear: (event: Lasting) => void) =>
  addEventListener(type, (event) => hear(event as Lasting));

/** A host that is being updated may answer with another build's file, and then this throws. */
async function fetchWhole(file: string, integrity?: string) {
  const response = await fetch(file, { cache: "no-cache", integrity });
  const body = await response.blob();
  // Hosts add to HTML, so the page is known by the script that it names, and not by its hash.
  if (!response.ok || !(integrity || (await body.text()).includes(BUILD.script)))
    throw new Error(`${file} is not of this build`);
  // A browser refuses to show a kept page that came by a redirect, so this is a copy.
  return { file, response: new Response(body, { headers: response.headers }) };
}

async function install() {
  const files = Object.entries(BUILD.files).map(([file, hash]) => fetchWhole(file, hash));
  const fetched = await Promise.all([fetchWhole("./"), ...files]);
  const cache = await caches.open(name);
  await Promise.all(fetched.map(({ file, response }) => cache.put(file, response)));
  await skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
  await Promise.all(older.map((key) => caches.delete(key)));
}

async function respond(request: Request) {
  const file = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: name })) ?? fetch(request);
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(dropOlder()));
on("fetch", (event) => event.respondWith(respond(event.request)));

export {};
