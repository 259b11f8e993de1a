// Builds the library as WebAssembly, with its JavaScript glue, into generated/.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { generated, repository, target } from "./paths.js";

const WASM = "wasm32-unknown-unknown";
// A folder apart, so that these profiles do not evict the command's builds.
const folder = join(target, "web");

/**
 * @param {string} command
 * @param {string[]} rest
 */
function cargo(command, rest) {
  const all = [command, "--target-dir", folder, ...rest];
  const { status, error } = spawnSync("cargo", all, { cwd: repository, stdio: "inherit" });
  if (status !== 0) {
    console.error(error?.message ?? `The page needs: rustup target add ${WASM}`);
    process.exit(1);
  }
}

cargo("build", ["--package=fewest-web", "--profile=wasm", "--target", WASM]);
cargo("run", [
  "--package=fewest-bind",
  "--config=profile.dev.opt-level=0",
  "--config=profile.dev.package.fewest-bind.opt-level=2",
  "--config=profile.dev.debug=false",
  "--",
  join(folder, WASM, "wasm/fewest_web.wasm"),
  generated,
]);
