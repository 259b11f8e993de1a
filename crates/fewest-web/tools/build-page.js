// Bundles the page and the built library into dist/: static files that any host can serve.

import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, rm } from "node:fs/promises";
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

const worker = await build({ ...options, entryPoints: ["page/solver/worker.ts"], write: false });
await rm(dist, { recursive: true, force: true });
await build({
  ...options,
  entryPoints: ["page/main.ts", "page/main.css", "page/index.html"],
  format: "esm",
  loader: { ".toml": "text", ".html": "copy", ".svg": "dataurl" },
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text) },
  outdir: dist,
});
await copyFile(join(generated, "fewest_web_bg.wasm"), join(dist, "fewest.wasm"));

const [files, digest] = [(await readdir(dist)).sort(), createHash("sha256")];
for (const file of files) digest.update(await readFile(join(dist, file)));
const define = { BUILD: JSON.stringify({ files, hash: digest.digest("hex") }) };
await build({ ...options, entryPoints: ["page/offline.ts"], define, outdir: dist });
