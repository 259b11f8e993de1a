// What the page asks of the library, and what comes back. `src/request.rs` is the other side.

import type { Frame, LockView, Outcome, Plan } from "player/scene.ts";

/** A lock file, and what the user has changed since. */
export interface Setup {
  file: string;
  /** TOML that overrides the file's. */
  keys?: string;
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
  /** The part of the setup that is at fault. */
  source?: string | null;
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
  kind: "exact" | "nearest" | "easier";
}

/** How a search is doing. It has a plan only if that is a better one. */
export interface News {
  bound: string;
  plan: Plan | null;
}

export interface Calls {
  gothic: [{ code: string }, string];
  rush_hour: [{ board: string }, string];
  sokoban: [{ levels: string; level?: number }, string];
  twsearch: [{ puzzle: string; scramble?: string }, string];
  view: [{ setup: Setup }, LockView];
  moves: [{ setup: Setup }, Frame[]];
  solve: [{ setup: Setup; seconds: number }, Outcome];
  puzzle: [{ setup: Setup; cost: number; seed: number }, Puzzle | null];
}

export type Reply<Value> = { value: Value } | { fault: Fault };

export type ToWorker = WebAssembly.Module | string;
export type FromWorker = { reply: string } | { news: string } | { crash: string };
