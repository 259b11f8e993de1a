// The drafts that Undo and Redo lead to, and each kind's last. They are stored as addresses.

import { fromFragment, toFragment } from "./address.ts";
import type { Draft } from "./draft.ts";
import { keep, recall } from "./store.ts";

const MOST_DRAFTS = 200;

const read = (fragment: unknown) => fromFragment(String(fragment))[0];

/** With no kind, the last of any. */
export function lastOf(kind = ""): Draft | undefined {
  return read(recall("localStorage", `lock:${kind}`));
}

export class History {
  #drafts = recall<string[]>("sessionStorage", "drafts") ?? [];
  #at = recall<number>("sessionStorage", "at") ?? -1;
  #run: string | undefined;

  /** Changes of one `run`, such as typing in one field, are undone together. */
  add(draft: Draft, run?: string): void {
    const [kept, fragment] = [lastOf(draft.kind), toFragment(draft)];
    const drafts = this.#drafts.slice(0, this.#at + (run && run === this.#run ? 0 : 1));
    if (fragment === this.#drafts[this.#at]) return;
    // A link must not put an earlier visit's lock out of reach.
    if (kept && !this.#drafts.includes(toFragment(kept)) && toFragment(kept) !== fragment) {
      drafts.push(toFragment(kept));
    }
    this.#drafts = [...drafts, fragment].slice(-MOST_DRAFTS);
    this.#go(this.#drafts.length - 1);
    this.#run = run;
  }

  has(by: number): boolean {
    return this.#at + by in this.#drafts;
  }

  step(by: number): Draft | undefined {
    return this.has(by) ? this.#go(this.#at + by) : undefined;
  }

  #go(at: number): Draft | undefined {
    [this.#at, this.#run] = [at, undefined];
    const draft = read(this.#drafts[at]);
    keep("sessionStorage", "drafts", this.#drafts);
    keep("sessionStorage", "at", at);
    for (const kind of ["", draft?.kind]) keep("localStorage", `lock:${kind}`, this.#drafts[at]);
    return draft;
  }
}
