// Bundles the page and the built library into dist/: static files that any host can serve.

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { dist, generated, web } from "./paths.js";

/** @satisfies {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: web,
  bundle: true,
  minify: true,
  charset: "utf8",
  tsconfig: "tsconfig.json",
  target: "es2022",
};

/** @param {Uint8Array | string} contents */
const sha256 = (contents) => createHash("sha256").update(contents).digest();

/** @type {Record<string, string>} */
const files = {};

/**
 * Writes a file under a name that changes with it, so that no cache can mix two builds.
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
async function publish(name, contents) {
  const hash = sha256(contents);
  const file = name.replace(".", `-${hash.toString("hex", 0, 6)}.`);
  files[file] = `sha256-${hash.toString("base64")}`;
  await writeFile(join(dist, file), contents);
  return file;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [more]
 */
async function bundled(entry, more) {
  const { outputFiles } = await build({ ...options, ...more, entryPoints: [entry], write: false });
  return outputFiles?.[0]?.text ?? "";
}

await rm(dist, { recursive: true, force: true });
await mkdir(dist);
const library = await publish("fewest.wasm", await readFile(join(generated, "fewest_web_bg.wasm")));
const main = await bundled("page/main.ts", {
  format: "esm",
  loader: { ".toml": "text", ".svg": "dataurl" },
  define: {
    WORKER_SOURCE: JSON.stringify(await bundled("page/solver/worker.ts")),
    LIBRARY_FILE: JSON.stringify(library),
  },
});
const script = await publish("main.js", main);
const html = (await readFile(join(web, "page/index.html"), "utf8"))
  .replace("main.js", script)
  .replace("main.css", await publish("main.css", await bundled("page/main.css")));
await writeFile(join(dist, "index.html"), html);

// The HTML names the style and the script, which names the library.
const define = { BUILD: JSON.stringify({ script, files, hash: sha256(html).toString("hex") }) };
await writeFile(join(dist, "offline.js"), await bundled("page/offline.ts", { define }));
