// What the page asks of the library, and what comes back. `src/request.rs` is the other side.

import type { Frame, LockView, Outcome } from "player/scene.ts";

/** A lock file, and what the user has changed since. */
export interface Setup {
  file: string;
  start?: string;
  goal?: string;
  links?: string;
  minimize?: string;
}

/** Bad input. Rare errors have no Chinese. */
export interface Fault {
  message: string;
  messageZh: string | null;
  hint?: string | null;
  hintZh?: string | null;
  line?: number | null;
  column?: number | null;
  excerpt?: [before: string, after: string] | null;
}

/** A fault of the page's own, whose phrases are in the reader's language already. */
export function ownFault(message: string, hint?: string): Fault {
  return { message, messageZh: message, hint, hintZh: hint };
}

export interface Puzzle {
  start: string;
  /** Of its cheapest plan, proved. */
  cost: string;
  kind: "exact" | "hardest" | "easier";
}

export interface Calls {
  gothic: [{ code: string }, string];
  view: [{ setup: Setup }, LockView];
  moves: [{ setup: Setup }, Frame[]];
  solve: [{ setup: Setup; seconds: number }, Outcome];
  puzzle: [{ setup: Setup; cost: number; seed: number }, Puzzle | null];
}

export type Reply<Value> = { value: Value } | { fault: Fault };

export type ToWorker = WebAssembly.Module | string;
export type FromWorker = { reply: string } | { bound: string } | { crash: string };
