// The locks to pick from, and the box to paste one's own into. One group is shown at a time.

import { assign, button, h } from "player/dom.ts";
import { lineIcon } from "player/icons.ts";
import { exampleOf, GROUPS, KINDS } from "../model/catalog.ts";
import { OWN_KIND } from "../model/draft.ts";
import { lastOf } from "../model/history.ts";
import type { Session } from "../model/session.ts";
import { words } from "../words/phrases.ts";
import { levelChooser } from "./levels.ts";
import { pasteBox } from "./paste.ts";

const PASTE_ICON = "M9 5H5v16h14V5h-4M9 3h6v4H9zM9 12h6M9 16h4";
const FILE_ICON = "M6 3h8l4 4v14H6zM14 3v4h4";

export function picker(session: Session): HTMLElement {
  const tile = (title: string, path: string | undefined, act: () => void) =>
    button({ class: path ? "kind" : "kind plain" }, act, path && lineIcon(path), title);
  const tiles = new Map(
    [...KINDS].map(([key, { title, icon }]) => {
      const choose = () => {
        showPasteBox(false);
        session.open(lastOf(key) ?? exampleOf(key));
      };
      return [key, tile(title, icon, choose)];
    }),
  );
  const groups = GROUPS.map(([title, kinds]) => ({
    kinds,
    tab: button({ class: "group-tab" }, () => showGroupOf(kinds[0] ?? ""), title),
    list: h(
      "div",
      { class: "kinds", role: "group", "aria-label": title },
      ...kinds.map((key) => tiles.get(key)),
    ),
  }));
  const levels = levelChooser(session, () => showPasteBox(false));
  const paste = pasteBox(session, levels.offer, () => {
    levels.opened();
    showPasteBox(false);
    pasteTile.focus();
  });
  const pasteTile = tile(words.paste, PASTE_ICON, () => showPasteBox(!!paste.element.hidden));
  const openOwn = () => {
    showPasteBox(false);
    const own = lastOf(OWN_KIND);
    if (own) session.open(own);
  };
  const ownTile = tile(words.ownLock, FILE_ICON, openOwn);
  tiles.set(OWN_KIND, ownTile);

  function showGroupOf(kind: string) {
    for (const { kinds, tab, list } of groups)
      tab.ariaPressed = String(list.classList.toggle("open", kinds.includes(kind)));
  }

  function showPasteBox(isShown: boolean) {
    paste.element.hidden = !isShown;
    pasteTile.ariaExpanded = String(isShown);
    if (isShown) paste.field.focus();
  }
  showPasteBox(false);
  showGroupOf(GROUPS[0]?.[1][0] ?? "");

  session.watch(({ draft: { kind } }) => {
    if (KINDS.has(kind)) showGroupOf(kind);
    ownTile.hidden = !lastOf(OWN_KIND);
    for (const [key, element] of tiles) assign(element, { "aria-current": key === kind && "true" });
  });
  const tabs = h("div", "group-tabs", ...groups.map(({ tab }) => tab));
  const all = h(
    "div",
    "groups",
    tabs,
    ...groups.map(({ list }) => list),
    h("div", "own", ownTile, pasteTile),
  );
  return h("nav", { "aria-label": words.locks }, all, paste.element, levels.element);
}
