// The library's sentences, which it gives in both languages.

import { h } from "../dom.ts";
import { pick } from "./language.ts";

/** A sentence that has no Chinese stays in English, marked so for screen readers. */
export function librarySays(english: string, chinese?: string | null) {
  if (pick(null, chinese)) return h("span", {}, chinese);
  const sentence = english.replace(/^[a-z]/, (first) => first.toUpperCase());
  return h("span", { lang: "en" }, sentence);
}
