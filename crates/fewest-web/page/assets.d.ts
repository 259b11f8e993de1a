// What `tools/build-page.js` supplies.

declare module "*.toml" {
  const text: string;
  export default text;
}

/** As a data URL: a browser fetches the tab's icon again whenever the address changes. */
declare module "*.svg" {
  const address: string;
  export default address;
}

/** `solver/worker.ts`, bundled. */
declare const WORKER_SOURCE: string;

/** The name of the library's WebAssembly in this build. */
declare const LIBRARY_FILE: string;

/** For `offline.ts`: this build's script, the integrity of each file but the HTML, and a hash of all. */
declare const BUILD: { script: string; files: Record<string, string>; hash: string };
