// The lock on the page. It changes only to what the library has accepted.

import type { LockView } from "player/scene.ts";
import type { Choice } from "./address.ts";
import { Solver } from "./solver/client.ts";
import { type Calls, type Fault, ownFault, type Reply, type Setup } from "./solver/protocol.ts";
import { words } from "./words/phrases.ts";

export interface Current extends Choice {
  lock: LockView;
}

/** Characters in a lock, which has to fit in a link. */
const LONGEST_LOCK = 100_000;

export class Session {
  readonly #reader: Solver;
  readonly #watchers: ((current: Current) => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #current: Current | undefined;

  constructor(library: WebAssembly.Module) {
    this.#reader = new Solver(library);
  }

  watch(watcher: (current: Current) => void): void {
    this.#watchers.push(watcher);
  }

  open(choice: Choice): Promise<Fault | undefined> {
    return this.#inTurn(() => this.#adopt(choice));
  }

  /** `change` sees the lock as the edits before it left it, however fast the taps come. */
  edit(change: (current: Current) => Partial<Setup>): Promise<Fault | undefined> {
    return this.#inTurn(async () => {
      const current = this.#current;
      return (
        current && this.#adopt({ ...current, setup: { ...current.setup, ...change(current) } })
      );
    });
  }

  /** For what the library answers at once. */
  read<Name extends "gothic" | "view" | "moves">(name: Name, request: Calls[Name][0]) {
    return this.#inTurn(() => this.#ask(name, request));
  }

  async #ask<Name extends keyof Calls>(
    name: Name,
    request: Calls[Name][0],
  ): Promise<Reply<Calls[Name][1]>> {
    const reply = await this.#reader.ask(name, request);
    if (!reply) throw new Error("requests that take turns cannot cancel each other");
    return reply;
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(reportError);
    return done;
  }

  async #adopt(choice: Choice): Promise<Fault | undefined> {
    if (Object.values(choice.setup).join("").length > LONGEST_LOCK) {
      return ownFault(words.overLimit(LONGEST_LOCK), words.useCommand);
    }
    const reply = await this.#ask("view", { setup: choice.setup });
    if ("fault" in reply) return reply.fault;
    const current = { ...choice, lock: reply.value };
    this.#current = current;
    for (const watcher of this.#watchers) watcher(current);
    return undefined;
  }
}
