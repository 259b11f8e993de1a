// The links between plates: a table to tap, said back in words.

import { fill, h } from "player/dom.ts";
import { icon, lineIcon } from "player/icons.ts";
import type { Link, Picture } from "player/scene.ts";
import { languageTag } from "player/words/language.ts";
import { cellLetter } from "player/words/moves.ts";
import { byDriver, linksText } from "../../model/resize.ts";
import type { Session } from "../../model/session.ts";
import { words } from "../../words/phrases.ts";
import type { Editor } from "../editor.ts";
import { pairTable, section } from "./table.ts";

type Way = keyof typeof words.ways;

const wayOf = (by: number): Way => (by > 0 ? "same" : by < 0 ? "other" : "none");

function wayIcon(way: Way) {
  if (way === "same") return lineIcon("M4 7h15M16 4l3 3-3 3M4 17h15M16 14l3 3-3 3");
  return way === "other" && icon("swap");
}

function findLink(links: Link[], driver: number, driven: number): Link | undefined {
  return links.find((link) => link[0] === driver && link[1] === driven);
}

/** None, the same way, the other way, and none again. */
function cycled(links: Link[], driver: number, driven: number): Link[] {
  const link = findLink(links, driver, driven);
  const others = links.filter((other) => other !== link);
  return link?.[2] === -1 ? others : [...others, [driver, driven, link ? -1 : 1]];
}

function sentences(links: Link[]): string[] {
  const list = new Intl.ListFormat(languageTag);
  return byDriver(links).map(([driver, driven]) => {
    const parts = driven.map(([, cell, by]) =>
      words.linked(cellLetter(cell), words.ways[wayOf(by)]),
    );
    return words.sliding(cellLetter(driver), list.format(parts));
  });
}

export function linksEditor(session: Session, { start }: Picture): Editor {
  const table = pairTable(
    start.map((_, plate) => cellLetter(plate)),
    false,
    (driver, driven) =>
      session.edit(({ links }) => ({ links: linksText(cycled(links, driver, driven)) })),
  );
  const key = (way: Way) =>
    h("span", {}, h("span", { class: "link", "data-way": way }, wayIcon(way)), words.ways[way]);
  const said = h("ul", { class: "said", "aria-live": "polite" });
  return {
    element: section(
      words.links,
      words.howToLink,
      table.element,
      h("p", "note link-key", key("none"), key("same"), key("other")),
      said,
    ),
    show({ links }) {
      table.show((driver, driven) => {
        const way = wayOf(findLink(links, driver, driven)?.[2] ?? 0);
        const label = words.linkButton(cellLetter(driver), cellLetter(driven), words.ways[way]);
        return { label, way, face: wayIcon(way) };
      });
      const lines = links.length > 0 ? sentences(links) : [words.noLinks];
      if (said.textContent !== lines.join(""))
        fill(said, ...lines.map((line) => h("li", {}, line)));
    },
  };
}
