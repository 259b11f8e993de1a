// The box that shows the lock as a file, and opens whatever is pasted over it.

import { button, fill, h } from "player/dom.ts";
import { importText, isSokoban } from "../model/import.ts";
import type { Session } from "../model/session.ts";
import { fileOf } from "../model/setup.ts";
import type { Fault } from "../solver/protocol.ts";
import { faultNote } from "../widgets.ts";
import { pasteHelp } from "../words/paste-help.ts";
import { words } from "../words/phrases.ts";

export function pasteBox(session: Session, onOpened: () => void) {
  const field = h("textarea", {
    id: "pasted",
    rows: 8,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const level = h("input", { type: "number", min: 1, max: 1_000_000, value: 1 });
  const levelLabel = h("label", { class: "level", hidden: true }, words.level, level);
  const faults = h("div", { role: "alert" });
  /** The current lock's file, unless the user has typed over it. */
  let isUntouched = true;
  const put = (text: string) => {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  };
  const samples = pasteHelp.samples.map(([title, about, text]) =>
    h(
      "li",
      {},
      button({ class: "control" }, () => put(text), title),
      h("span", "note", about),
    ),
  );
  const keys = pasteHelp.keys.map(([key, about]) => h("li", {}, h("code", {}, key), " ", about));
  const element = h(
    "form",
    "card paste",
    h("label", { for: field.id }, words.pasteLabel),
    field,
    levelLabel,
    faults,
    h("button", "control primary", words.openPasted),
    h("h2", {}, pasteHelp.samplesTitle),
    h("ul", "samples", ...samples),
    h("details", {}, h("summary", {}, pasteHelp.keysTitle), h("ul", "rules", ...keys)),
  );
  field.addEventListener("focus", () => isUntouched && field.select());
  field.addEventListener("input", () => {
    [isUntouched, levelLabel.hidden] = [false, !isSokoban(field.value)];
    fill(faults);
  });
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const found = await importText(session, field.value, level.valueAsNumber || 1);
    const fault = "message" in found && found;
    field.ariaInvalid = String(!!fault);
    fill(faults, fault && faultNote(fault, true));
    if ("message" in found) return selectSpot(field, found);
    await session.open(found);
    onOpened();
  });
  session.watch(({ draft, isNew }) => {
    if (!isNew && !isUntouched) return;
    put(fileOf(draft));
    [isUntouched, field.ariaInvalid, level.value] = [true, "false", "1"];
  });
  return { element, field };
}

function selectSpot(field: HTMLTextAreaElement, { line, column }: Fault): void {
  if (!line) return;
  const lines = field.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  // The library counts characters, and the field counts UTF-16 units.
  const characters = [...(lines[line - 1] ?? "")];
  const upTo = (count: number) => above + characters.slice(0, count).join("").length;
  field.focus();
  field.setSelectionRange(upTo((column ?? 1) - 1), upTo(column ?? 1));
}
