// The levels of the last collection that was pasted, or its contest's cases, to choose from.

import { fill, h } from "player/dom.ts";
import { kindOfLevels, openPasted, type Pasted, recognize } from "../model/import.ts";
import type { Session } from "../model/session.ts";
import { keep, recall } from "../model/store.ts";
import { faultNote } from "../widgets.ts";
import { pasteHelp } from "../words/paste-help.ts";

export function levelChooser(session: Session, onOpened: () => void) {
  const [list, title, faults] = [h("select"), h("span"), h("div", { role: "alert" })];
  const element = h(
    "div",
    { class: "card levels", hidden: true },
    h("label", {}, title, list),
    faults,
  );
  let collection: (Pasted & { opensAs: string }) | undefined;

  /** Whether the text has several levels. If so, it takes the last collection's place. */
  async function offer(pasted: Pasted, level = 1): Promise<boolean> {
    const found = await recognize(session, pasted);
    const names = found.format ? found.titles : found.cases.map((ends) => ends.join(" → "));
    if (names.length < 2) return false;
    collection = { ...pasted, opensAs: kindOfLevels(pasted, found) };
    fill(title, found.format ? pasteHelp.level : pasteHelp.contestCase);
    fill(list);
    for (const [at, name] of names.entries())
      list.add(new Option(pasteHelp.numbered(at + 1, names.length, name), String(at + 1)));
    list.value = String(level);
    fill(faults);
    element.hidden = false;
    keep("localStorage", "collection", pasted);
    keep("localStorage", "level", level);
    return true;
  }

  const showFor = (kind?: string) => {
    element.hidden = !collection || collection.opensAs !== kind;
  };
  list.addEventListener("change", async () => {
    if (!collection) return;
    keep("localStorage", "level", Number(list.value));
    const unread = await openPasted(session, collection, Number(list.value));
    fill(faults, unread && faultNote(unread.fault, true));
    if (!unread) onOpened();
  });
  session.watch(({ draft }) => showFor(draft.kind));
  const kept = recall<Pasted>("localStorage", "collection");
  if (kept) offer(kept, recall("localStorage", "level")).then(() => showFor(session.draft?.kind));
  return { element, offer };
}
