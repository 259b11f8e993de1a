// Small controls that several panels use.

import { button, h, idle } from "player/dom.ts";
import { lineIcon } from "player/icons.ts";
import { librarySays } from "player/words/library.ts";
import type { Refusal } from "./model/faults.ts";
import { words } from "./words/phrases.ts";

/** One choice of a few, as radio buttons in a bar. */
export function segments(
  label: string,
  options: Record<string, string>,
  act: (key: string) => void,
) {
  const inputs = Object.entries(options).map(([key, text]) => {
    const input = h("input", { type: "radio", name: label, value: key });
    input.addEventListener("change", () => act(key));
    // The arrows belong to radio buttons that have the focus, but after a click, to the player.
    input.addEventListener("click", ({ detail }) => detail > 0 && input.blur());
    return { input, element: h("label", {}, input, h("span", {}, text)) };
  });
  const attributes = { class: "segments", role: "radiogroup", "aria-label": label };
  return {
    element: h("div", attributes, ...inputs.map(({ element }) => element)),
    show(key: string) {
      for (const { input } of inputs) input.checked = input.value === key;
    },
  };
}

/** A count with a button on each side. */
export function stepper(label: string, least: number, most: number, act: (by: number) => void) {
  const side = (name: string, by: number, path: string) =>
    button({ class: "control", "aria-label": name }, () => act(by), lineIcon(path));
  const fewer = side(words.fewer(label), -1, "M6 12h12");
  const more = side(words.more(label), 1, "M6 12h12M12 6v12");
  const count = h("output", { "aria-label": label });
  return {
    element: h("div", "stepper", h("span", {}, label), h("div", {}, fewer, count, more)),
    show(value: number) {
      count.value = String(value);
      idle(fewer, value <= least);
      idle(more, value >= most);
    },
  };
}

/** -1 for Ctrl-Z and 1 for Ctrl-Shift-Z, unless a field or another listener has use for the key. */
export function undoKey(event: KeyboardEvent): -1 | 1 | undefined {
  const isTyping =
    event.target instanceof Element && event.target.matches("textarea, [type=number]");
  const isKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isKey || isTyping || event.defaultPrevented) return undefined;
  return event.shiftKey ? 1 : -1;
}

/** The cause of bad input, the spot, and what may mend it. */
export function faultNote(fault: Refusal, withLine = false) {
  const { message, messageZh, hint, hintZh, line, column, excerpt } = fault;
  const [before = "", after = ""] = excerpt ?? [];
  const spot = fault.spot ?? [...after][0] ?? " ";
  return h(
    "div",
    "fault",
    withLine && !!line && h("p", "note", words.place(line, column ?? 1)),
    h("p", {}, h("strong", {}, librarySays(message, messageZh))),
    before + after !== "" && h("code", {}, before, h("mark", {}, spot), after.slice(spot.length)),
    hint && h("p", {}, librarySays(hint, hintZh)),
  );
}
