// The moves made in the last few locks that were played.

import type { Frame } from "player/scene.ts";
import { rewritten, toFragment } from "./address.ts";
import { type Draft, FIRST_SECONDS, withFields } from "./draft.ts";
import { keep, recall } from "./store.ts";

/** The latest first. */
type Games = [lock: string, made: Frame[]][];
const MOST_GAMES = 20;

/** Older keys have a budget of no time, which no address may have. */
const games = (): Games =>
  (recall<Games>("localStorage", "games") ?? []).map(([key, made]) => [
    rewritten(key.replace("&seconds=0&", "&")),
    made,
  ]);

/** A game goes with its lock, whatever the objective and the time budget. */
const keyOf = (draft: Draft) =>
  toFragment({ ...withFields(draft, { minimize: undefined }), seconds: FIRST_SECONDS });

export function movesMadeIn(draft: Draft): Frame[] {
  const key = keyOf(draft);
  return games().find(([other]) => other === key)?.[1] ?? [];
}

export function keepGame(draft: Draft, made: Frame[]): void {
  const key = keyOf(draft);
  const own: Games = made.length > 0 ? [[key, made]] : [];
  const others = games().filter(([other]) => other !== key);
  keep("localStorage", "games", [...own, ...others].slice(0, MOST_GAMES));
}
