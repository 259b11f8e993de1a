// The lock in the URL's fragment, which browsers do not send to servers.

import { exampleOf, KINDS } from "./catalog.ts";
import { type Draft, FIELDS, FIRST_SECONDS, type Field, MOST_SECONDS, OWN_KIND } from "./draft.ts";
import { isBareLine, withRowMarked } from "./rows.ts";

/** What follows a link in a sentence, and may have been copied with it. */
const TAIL = /(?:[\s.,;:!?)\]>'"。，！）]|%20|%22|%3E|%E3%80%82|%EF%BC%8[19C])+$/i;

/** The `shape` of a board on one line that may be several rows. Older links mean one row by such a line. */
const AS_TYPED = "auto";

/** `lock` comes last, so that a link that was cut short cannot pass for another lock. */
export function toFragment({ kind, fields, seconds }: Draft): string {
  const parts = FIELDS.flatMap((key) => {
    const value = fields[key];
    return value === undefined ? [] : `${key}=${encode(value)}`;
  });
  if (isBareLine(kind, fields.start)) parts.push(`shape=${AS_TYPED}`);
  if (seconds !== FIRST_SECONDS) parts.push(`seconds=${seconds}`);
  return `#${[...parts, `lock=${kind}`].join("&")}`;
}

function encode(value: string): string {
  const wellFormed = value.replace(/\p{Surrogate}/gu, "\ufffd");
  return encodeURIComponent(wellFormed).replace(/%(2B|2C|2F|3A|3B)/g, decodeURIComponent);
}

/** The locks that a fragment may mean, the likelier first. None, if it is damaged. */
export function fromFragment(fragment: string): Draft[] {
  const bare = fragment.slice(0, -200) + fragment.slice(-200).replace(TAIL, "");
  return [...new Set([fragment, bare])].flatMap((text) => exactly(text) ?? []);
}

function exactly(fragment: string): Draft | undefined {
  const given = new Map<string, string>();
  for (const part of fragment.replace(/^#/, "").split("&")) {
    const [, key, value] = /^(\w+)=(.*)$/.exec(part) ?? [];
    if (key === undefined || value === undefined || given.has(key)) return undefined;
    try {
      given.set(key, decodeURIComponent(value));
    } catch {
      return undefined;
    }
  }
  const kind = given.get("lock") ?? "";
  const seconds = Number(given.get("seconds") ?? FIRST_SECONDS);
  const { rules, switches, choice, example } = KINDS.get(kind) ?? {};
  const known = ["lock", "seconds", "file", "start", "goal", "links", "minimize", "fences"];
  const isKnown = ([key, value]: [string, string]) =>
    known.includes(key) ||
    Object.hasOwn({ ...rules, ...example }, key) ||
    (key === choice?.field && Object.hasOwn(choice.options, value)) ||
    (key === "shape" ? AS_TYPED : switches?.[key as Field]) === value;
  const isSound =
    [...given].every(isKnown) &&
    (given.has("file") ? kind === OWN_KIND : KINDS.has(kind)) &&
    Number.isInteger(seconds) &&
    seconds >= 1 &&
    seconds <= MOST_SECONDS;
  if (!isSound) return undefined;
  // A start of one's own must not pick up the example's links or goal.
  const fields = { ...(given.has("start") ? rules : exampleOf(kind).fields) };
  for (const key of FIELDS) if (given.has(key)) fields[key] = given.get(key);
  return { kind, fields: given.has("shape") ? fields : withRowMarked(kind, fields), seconds };
}

/** A stored fragment as it would be written today, so that the two can be compared. */
export function rewritten(fragment: string): string {
  const draft = exactly(fragment);
  return draft ? toFragment(draft) : fragment;
}
