// Runs the library off the page's thread. The first message is its compiled code.

import init, { answer } from "../../generated/fewest_web.js";
import type { FromWorker, ToWorker } from "./protocol.ts";

const send = (message: FromWorker) => postMessage(message);
const NEWS_MILLISECONDS = 200;
let told = 0;
Object.assign(globalThis, {
  wantsNews: () => performance.now() > told + NEWS_MILLISECONDS,
  reportNews(news: string) {
    send({ news });
    told = performance.now();
  },
});

let ready: Promise<unknown> | undefined;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data !== "string") {
    ready = init({ module_or_path: data });
    return;
  }
  try {
    await ready;
    told = performance.now();
    send({ reply: answer(data) });
  } catch (error) {
    send({ crash: String(error) });
  }
});
