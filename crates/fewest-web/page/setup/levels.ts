// The levels of the last collection that was pasted, or its contest's cases, to choose from.

import { fill, h } from "player/dom.ts";
import { toFragment } from "../model/address.ts";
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

  /** The level that is being opened, if the text has several. */
  let opening: number | undefined;

  /** A text that has several levels takes the last collection's place. */
  async function offer(pasted: Pasted): Promise<void> {
    opening = (await take(pasted)) ? 1 : undefined;
    if (opening) keep("localStorage", "opened-level", []);
  }

  async function take(pasted: Pasted): Promise<boolean> {
    const found = await recognize(session, pasted);
    const names = found.format ? found.titles : found.cases.map((ends) => ends.join(" → "));
    if (names.length < 2) return false;
    collection = { ...pasted, opensAs: kindOfLevels(pasted, found) };
    fill(title, found.format ? pasteHelp.level : pasteHelp.contestCase);
    fill(list, h("option", { value: "", disabled: true }, pasteHelp.choose(names.length)));
    for (const [at, name] of names.entries())
      list.add(new Option(pasteHelp.numbered(at + 1, names.length, name), String(at + 1)));
    list.value = "";
    fill(faults);
    element.hidden = false;
    keep("localStorage", "collection", pasted);
    return true;
  }

  /** A level is named only while it is the lock on the page, so that it can be chosen again. */
  function show() {
    const { draft } = session;
    const [level, address] = recall<[number, string]>("localStorage", "opened-level") ?? [];
    element.hidden = !collection || collection.opensAs !== draft?.kind;
    list.value = draft && toFragment(draft) === address ? String(level) : "";
  }

  /** Hears that the text last offered, or the level last chosen, is now the lock. */
  function opened() {
    if (opening && session.draft)
      keep("localStorage", "opened-level", [opening, toFragment(session.draft)]);
    show();
  }

  list.addEventListener("change", async () => {
    if (!collection) return;
    const level = Number(list.value);
    const unread = await openPasted(session, collection, level);
    fill(faults, unread && faultNote(unread.fault, true));
    if (unread) return;
    opening = level;
    opened();
    onOpened();
  });
  session.watch(show);
  const kept = recall<Pasted>("localStorage", "collection");
  if (kept) take(kept).then(show);
  return { element, offer, opened };
}
