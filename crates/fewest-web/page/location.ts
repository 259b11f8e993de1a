// Keeps the lock and the address in step. Back leads to the lock before, not to each tap.

import { fromFragment, toFragment } from "./model/address.ts";
import { exampleOf, FIRST_KIND } from "./model/catalog.ts";
import type { Draft } from "./model/draft.ts";
import { isExample, lastOf } from "./model/history.ts";
import type { Session } from "./model/session.ts";
import { words } from "./words/phrases.ts";

/** The state of an entry in the browser's history that the page has shown before. */
const SEEN = "seen";

/** The first that the library accepts, or else the first. */
async function likeliest(session: Session, drafts: Draft[]): Promise<Draft | undefined> {
  for (const draft of drafts.length > 1 ? drafts : [])
    if (!(await session.check(draft))) return draft;
  return drafts[0];
}

export async function followAddress(session: Session, say: (text: string) => void) {
  /** The draft that the address was last read as. If that is damaged, it stays as it is. */
  let read: Draft | undefined;
  let isEntryTaken = true;

  session.watch(({ draft, isNew }) => {
    const [fragment, isRead] = [toFragment(draft), draft === read];
    if (isRead && location.hash) isEntryTaken = true;
    if ((isRead && location.hash) || fragment === location.hash) return;
    try {
      history[!isRead && (isNew || isEntryTaken) ? "pushState" : "replaceState"](
        SEEN,
        "",
        fragment,
      );
      isEntryTaken = isNew;
    } catch {
      // Safari throws when the address changes very often.
    }
  });

  async function open() {
    const { hash } = location;
    const isRevisit = history.state === SEEN;
    if (!isRevisit) history.replaceState(SEEN, "");
    const linked = await likeliest(session, fromFragment(hash));
    const last = lastOf();
    read = linked ?? last ?? exampleOf(FIRST_KIND);
    await session.open(read, { isPassing: isRevisit || isExample(read) });
    if (hash && !linked) say(last ? words.damagedLinkKept : words.damagedLink);
  }
  addEventListener("hashchange", open);
  await open();
}
