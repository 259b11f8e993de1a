// The start and the goal as text, for those who would rather type.

import { fill, h } from "player/dom.ts";
import { stateText } from "player/scene.ts";
import { phrases } from "player/words/phrases.ts";
import type { Session } from "../session.ts";
import { faultNote } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { type End, stateAt } from "./editor.ts";

/** Each end's heading and field. They outlive the pictures, which typing may reshape. */
export function stateFields(session: Session): Record<End, HTMLElement> {
  /** Text that the library has not accepted: a longer start waits here for its longer goal. */
  let drafts: Partial<Record<End, string>> = {};
  const [start, goal] = [field("start"), field("goal")];

  function field(end: End) {
    const input = h("input", {
      "aria-label": words.asText(phrases[end]),
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    });
    const faults = h("div", { role: "alert" });
    input.addEventListener("input", async () => {
      const text = input.value;
      const fault = await session.edit(() => Object.assign(drafts, { [end]: text }));
      if (!fault) return;
      for (const other of [start, goal]) fill(other.faults);
      input.ariaInvalid = "true";
      fill(faults, faultNote(fault));
    });
    const element = h("div", "end", h("h3", {}, phrases[end]), input, faults);
    return { end, input, faults, element };
  }

  session.watch(({ setup, lock: { picture } }) => {
    for (const { end, input, faults } of [start, goal]) {
      const state = picture && stateAt(picture, end);
      const isTyped = drafts[end] !== undefined && drafts[end] === setup[end];
      if (!isTyped) input.value = state ? stateText(picture, state) : (setup[end] ?? "");
      input.ariaInvalid = "false";
      fill(faults);
    }
    drafts = {};
  });
  return { start: start.element, goal: goal.element };
}
