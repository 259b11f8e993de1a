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

/** For `offline.ts`: the files of this build, and a hash of them. */
declare const BUILD: { files: string[]; hash: string };
