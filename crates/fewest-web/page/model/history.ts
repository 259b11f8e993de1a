// The drafts that Undo and Redo lead to, and each kind's last. They are stored as addresses.

import { fromFragment, rewritten, toFragment } from "./address.ts";
import { exampleOf } from "./catalog.ts";
import type { Draft } from "./draft.ts";
import { keep, recall } from "./store.ts";

const MOST_DRAFTS = 200;

/** How a draft came to be the current one. */
export interface Arrival {
  /** It took the place of another lock, and is not a change to that. */
  isNew?: boolean;
  /** It was only come across, as on the way Back, so it is not kept in place of anyone's work. */
  isPassing?: boolean;
  /** Changes of one run, such as typing in one field, are undone together. */
  run?: string;
}

const read = (fragment: unknown) => fromFragment(String(fragment))[0];

/** With no kind, the last of any. */
export function lastOf(kind = ""): Draft | undefined {
  return read(recall("localStorage", `lock:${kind}`));
}

export function isExample(draft: Draft): boolean {
  return toFragment(draft) === toFragment(exampleOf(draft.kind));
}

export class History {
  #drafts = (recall<string[]>("sessionStorage", "drafts") ?? []).map(rewritten);
  #at = recall<number>("sessionStorage", "at") ?? -1;
  #run: string | undefined;

  add(draft: Draft, { isNew, isPassing, run }: Arrival): void {
    const fragment = toFragment(draft);
    if (fragment === this.#drafts[this.#at]) return;
    const earlier = this.#drafts.slice(0, this.#at + (run && run === this.#run ? 0 : 1));
    const displaced = this.#displacedBy(draft);
    // Another tab's lock must not come between two changes to this one.
    const before = isNew ? [...earlier, ...displaced] : [...displaced, ...earlier];
    this.#drafts = [...before, fragment].slice(-MOST_DRAFTS);
    this.#go(this.#drafts.length - 1, draft, isPassing);
    this.#run = run;
  }

  has(by: number): boolean {
    return this.#at + by in this.#drafts;
  }

  step(by: number): Draft | undefined {
    const draft = read(this.#drafts[this.#at + by]);
    if (!draft) return undefined;
    const displaced = this.#displacedBy(draft);
    this.#drafts.unshift(...displaced);
    this.#go(this.#at + displaced.length + by, draft);
    return draft;
  }

  /** The lock of this kind from another tab or visit, if any, which Undo must still reach. */
  #displacedBy(draft: Draft): string[] {
    const last = lastOf(draft.kind);
    const fragment = last && toFragment(last);
    return fragment && ![...this.#drafts, toFragment(draft)].includes(fragment) ? [fragment] : [];
  }

  #go(at: number, { kind }: Draft, isPassing = false): void {
    this.#at = at;
    this.#run = undefined;
    keep("sessionStorage", "drafts", this.#drafts);
    keep("sessionStorage", "at", at);
    for (const key of ["", kind]) {
      const last = isPassing && lastOf(key);
      if (!last || isExample(last)) keep("localStorage", `lock:${key}`, this.#drafts[at]);
    }
  }
}
