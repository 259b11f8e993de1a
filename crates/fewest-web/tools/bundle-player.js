// Bundles the player for the pages that `--html` writes. With --check, only compares the bundle.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { player } from "./paths.js";

const { outputFiles = [] } = await build({
  absWorkingDir: player,
  entryPoints: ["player/saved.ts", "player/style/saved.css"],
  entryNames: "[name]",
  outdir: "bundle",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: "es2022",
  write: !process.argv.includes("--check"),
});

for (const { path, text } of outputFiles) {
  if (readFileSync(path, "utf8") === text) continue;
  console.error(`${path} is stale. Run: npm --prefix crates/fewest-web run bundle`);
  process.exitCode = 1;
}
