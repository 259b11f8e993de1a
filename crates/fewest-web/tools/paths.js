// Where things are.

import { resolve } from "node:path";

export const web = resolve(import.meta.dirname, "..");
export const repository = resolve(web, "../..");
export const target = resolve(repository, process.env.CARGO_TARGET_DIR ?? "target");
export const generated = resolve(web, "generated");
export const player = resolve(web, "../fewest-player");
export const dist = resolve(web, "dist");
