// The box that shows the lock as a file, and opens whatever is pasted over it.

import { button, fill, h } from "player/dom.ts";
import { KINDS } from "../model/catalog.ts";
import { openPasted, type Pasted, type Unread } from "../model/import.ts";
import type { Session } from "../model/session.ts";
import { keep, recall } from "../model/store.ts";
import type { Fault } from "../solver/protocol.ts";
import { faultNote } from "../widgets.ts";
import { pasteHelp } from "../words/paste-help.ts";
import { words } from "../words/phrases.ts";

/** `onRead` hears of each text before it is opened. */
export function pasteBox(
  session: Session,
  onRead: (pasted: Pasted) => Promise<unknown>,
  onOpened: () => void,
) {
  const plain = { spellcheck: "false", autocapitalize: "off" };
  const field = h("textarea", { id: "pasted", rows: 8, ...plain });
  const label = h("label", { for: field.id });
  const faults = h("div", { role: "alert" });
  /** What the user last wrote here. A sample or another lock's file only covers it. */
  const ownText = () => recall<string>("localStorage", "pasted") ?? "";
  const restore = button({ class: "control" }, () => cover(ownText()), pasteHelp.restore);
  let showsLock = true;

  function show(text: string) {
    if (field.value !== text) field.value = text;
    fill(label, showsLock ? words.pasteLabel : pasteHelp.otherText);
    restore.hidden = ["", text].includes(ownText());
    field.ariaInvalid = "false";
    fill(faults);
  }

  function cover(text: string) {
    showsLock = false;
    show(text);
  }

  async function open(pasted: Pasted) {
    await onRead(pasted);
    const unread = await openPasted(session, pasted, 1);
    if (!unread) return onOpened();
    field.ariaInvalid = "true";
    const reading = unread.isStart && pasteHelp.readAs(KINDS.get(pasted.kind)?.title ?? "");
    fill(
      faults,
      reading && h("p", "note", reading),
      faultNote(unread.fault, true),
      otherKinds(pasted, unread),
    );
    selectSpot(field, unread.fault);
    faults.scrollIntoView({ block: "nearest" });
  }

  function otherKinds({ text }: Pasted, { kinds }: Unread) {
    const choice = (kind: string) =>
      button({ class: "control" }, () => open({ text, kind }), KINDS.get(kind)?.title);
    return kinds.length > 0 && h("p", "choices", pasteHelp.couldBe, ...kinds.map(choice));
  }

  const samples = pasteHelp.samples.map(([title, about, text]) =>
    h(
      "li",
      {},
      button({ class: "control" }, () => cover(text), title),
      h("span", "note", about),
    ),
  );
  const keys = pasteHelp.keys.map(([key, about]) => h("li", {}, h("code", {}, key), " ", about));
  const element = h(
    "form",
    "card paste",
    label,
    field,
    faults,
    h("div", "choices", h("button", "control primary", words.openPasted), restore),
    h("h2", {}, pasteHelp.samplesTitle),
    h("ul", "samples", ...samples),
    h("details", {}, h("summary", {}, pasteHelp.keysTitle), h("ul", "rules", ...keys)),
  );
  field.addEventListener("focus", () => showsLock && field.select());
  field.addEventListener("input", () => {
    if (field.value.trim()) keep("localStorage", "pasted", field.value);
    cover(field.value);
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    open({ text: field.value, kind: session.draft?.kind ?? "" });
  });
  session.watch(({ file, isNew }) => {
    showsLock ||= isNew;
    if (showsLock) show(file);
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
