// The page's WebAssembly, with no browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answer, initSync } from "../generated/fewest_web.js";
import { generated } from "../tools/paths.js";

globalThis.wantsNews = () => false;
initSync({ module: readFileSync(join(generated, "fewest_web_bg.wasm")) });

export const ask = (request) => JSON.parse(answer(JSON.stringify(request)));
