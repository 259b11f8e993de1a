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

async function install() {
  const cache = await caches.open(name);
  await cache.addAll(
    ["./", ...BUILD.files].map((file) => new Request(file, { cache: "no-cache" })),
  );
  await skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
  await Promise.all(older.map((key) => caches.delete(key)));
}

async function respond(request: Request) {
  return (await caches.match(request, { cacheName: name, ignoreSearch: true })) ?? fetch(request);
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(dropOlder()));
on("fetch", (event) => event.respondWith(respond(event.request)));

export {};
