// Brushes to pick from, each shown as it paints.

import { type Child, fill, h } from "player/dom.ts";
import { words } from "../words/phrases.ts";

export interface Swatch {
  key: string;
  label: string;
  sample: HTMLElement;
  /** Printed under it, until a count takes its place. */
  caption?: string;
}

/** By kind of lock. They outlast the editors, which are made anew when a symbol comes or goes. */
const inHand = new Map<string, string>();

/** The first is in hand until another is picked. */
export function swatches(kind: string, all: Swatch[], onPick: () => void) {
  const picked = () => (all.find(({ key }) => key === inHand.get(kind)) ?? all[0])?.key ?? "";
  const parts = all.map(({ key, label, sample, caption }) => {
    const input = h("input", { type: "radio", name: "brush", "aria-label": label, title: label });
    input.checked = key === picked();
    input.addEventListener("change", () => {
      inHand.set(kind, key);
      onPick();
    });
    const under = h("small", { "aria-hidden": "true" }, caption);
    return { key, input, under, element: h("label", {}, input, sample, under) };
  });
  const attributes = { class: "swatches", role: "radiogroup", "aria-label": words.tool };
  return {
    element: h("div", attributes, ...parts.map(({ element }) => element)),
    picked,
    /** Puts something under a brush, and says it in words. */
    note(key: string, shown: Child, said: string) {
      const part = parts.find((other) => other.key === key);
      if (!part) return;
      fill(part.under, shown);
      part.input.ariaDescription = said;
    },
  };
}
