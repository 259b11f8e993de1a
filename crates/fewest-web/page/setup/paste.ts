// Opens a pasted lock file or Gothic code, or points at what is wrong with it.

import { fill, h } from "player/dom.ts";
import { stateText } from "player/scene.ts";
import { exampleOf } from "../address.ts";
import { OWN_KIND } from "../catalog.ts";
import type { Session } from "../session.ts";
import type { Fault } from "../solver/protocol.ts";
import { faultNote } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { linksText } from "./links.ts";

/** Every lock file has a line that begins `key =`. A code has `=` only in an address, or as padding. */
const KEY_LINE = /^[^\S\r\n]*(?!lock=)[^\s?&/=]+[^\S\r\n]*[=＝](?!=)/m;

export function pasteBox(session: Session, onOpened: () => void) {
  const field = h("textarea", {
    id: "pasted",
    rows: 5,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-",
  });
  const faults = h("div", { role: "alert" });
  const element = h(
    "form",
    "card paste",
    h("label", { for: field.id }, words.pasteLabel),
    field,
    faults,
    h("button", "control primary", words.openPasted),
  );
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fault = await openPasted(session, field.value);
    field.ariaInvalid = String(!!fault);
    fill(faults, fault && faultNote(fault, true));
    if (fault) selectSpot(field, fault);
    else onOpened();
  });
  return { element, field };
}

async function openPasted(session: Session, text: string): Promise<Fault | undefined> {
  if (KEY_LINE.test(text)) return session.open({ ...exampleOf(OWN_KIND), setup: { file: text } });
  const imported = await session.read("gothic", { code: text });
  if ("fault" in imported) return imported.fault;
  const viewed = await session.read("view", { setup: { file: imported.value } });
  if ("fault" in viewed) return viewed.fault;
  const [plates, { picture }] = [exampleOf("plates"), viewed.value];
  const set = picture && {
    start: stateText(picture, picture.start),
    links: linksText(picture.links),
  };
  return session.open({ ...plates, setup: { file: plates.setup.file, ...set } });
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
