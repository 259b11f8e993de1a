// The page's end of a worker. A search cannot be interrupted, so to cancel is to end its worker.

import { words } from "../words/phrases.ts";
import { type Calls, type FromWorker, type News, ownFault, type Reply } from "./protocol.ts";

// A new worker is made from memory, so that cancelling needs no network.
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** WebAssembly never hands memory back, so a worker that searched for longer is ended. */
const LONG_SEARCH_MILLISECONDS = 1000;

export async function loadLibrary(): Promise<WebAssembly.Module> {
  const response = await fetch(LIBRARY_FILE);
  if (!response.ok) throw new Error(`${LIBRARY_FILE}: ${response.status}`);
  // Not compileStreaming, which fails on a host that gives the file the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Solver {
  readonly #library: WebAssembly.Module;
  #worker: Worker | undefined;
  #abandon: (() => void) | undefined;

  constructor(library: WebAssembly.Module) {
    this.#library = library;
    this.#worker = this.#spawn();
  }

  /** Cancels the request before, if that is still running. A cancelled one gives `undefined`. */
  ask<Name extends keyof Calls>(
    name: Name,
    request: Calls[Name][0],
    onNews?: (news: News) => void,
  ): Promise<Reply<Calls[Name][1]> | undefined> {
    this.cancel();
    this.#worker ??= this.#spawn();
    const [worker, began] = [this.#worker, performance.now()];
    return new Promise((resolve) => {
      this.#abandon = () => resolve(undefined);
      const hear = (message: FromWorker) => {
        if ("news" in message) return onNews?.(JSON.parse(message.news));
        this.#abandon = undefined;
        if ("crash" in message || performance.now() - began > LONG_SEARCH_MILLISECONDS) this.#end();
        if ("reply" in message) return resolve(JSON.parse(message.reply));
        resolve({ fault: ownFault(words.crashed(message.crash)) });
      };
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
      worker.onerror = ({ message }) => hear({ crash: message });
      worker.postMessage(JSON.stringify({ [name]: request }));
    });
  }

  cancel(): void {
    if (!this.#abandon) return;
    this.#abandon();
    this.#abandon = undefined;
    this.#end();
  }

  #spawn(): Worker {
    const worker = new Worker(workerAddress);
    worker.postMessage(this.#library);
    return worker;
  }

  #end(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
