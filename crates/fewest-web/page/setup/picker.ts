// The row of locks to pick from, and the box to paste one's own into.

import { assign, button, h } from "player/dom.ts";
import { lineIcon } from "player/icons.ts";
import { type Choice, exampleOf } from "../address.ts";
import { KINDS, OWN_KIND } from "../catalog.ts";
import type { Session } from "../session.ts";
import { words } from "../words/phrases.ts";
import { pasteBox } from "./paste.ts";

const PASTE_ICON = "M9 5H5v16h14V5h-4M9 3h6v4H9zM9 12h6M9 16h4";

export function picker(session: Session): HTMLElement {
  /** What the user made of each kind, so that a look at another loses nothing. */
  const kept = new Map<string, Choice>();
  const tile = (title: string, path: string, act: () => void) =>
    button({ class: "kind" }, act, lineIcon(path), title);
  const tiles = new Map(
    [...KINDS].map(([key, { title, icon }]) => {
      const choose = () => {
        showPasteBox(false);
        session.open(kept.get(key) ?? exampleOf(key));
      };
      return [key, tile(title, icon, choose)];
    }),
  );
  const paste = pasteBox(session, () => {
    showPasteBox(false);
    pasteTile.focus();
  });
  const pasteTile = tile(words.paste, PASTE_ICON, () => showPasteBox(!!paste.element.hidden));
  tiles.set(OWN_KIND, pasteTile);

  function showPasteBox(isShown: boolean) {
    paste.element.hidden = !isShown;
    pasteTile.ariaExpanded = String(isShown);
    if (isShown) paste.field.focus();
  }
  showPasteBox(false);

  session.watch((current) => {
    kept.set(current.kind, current);
    if (current.kind === OWN_KIND) paste.field.value ||= current.setup.file;
    for (const [key, element] of tiles) {
      assign(element, { "aria-current": key === current.kind && "true" });
    }
  });
  return h(
    "nav",
    { "aria-label": words.locks },
    h("div", "kinds", ...tiles.values()),
    paste.element,
  );
}
