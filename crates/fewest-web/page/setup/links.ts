// The links between plates: a table to tap, said back in words.

import { assign, button, fill, h } from "player/dom.ts";
import { icon, lineIcon } from "player/icons.ts";
import type { Link, Picture } from "player/scene.ts";
import { languageTag } from "player/words/language.ts";
import { cellLetter } from "player/words/moves.ts";
import type { Session } from "../session.ts";
import { words } from "../words/phrases.ts";
import type { Editor } from "./editor.ts";

type Way = keyof typeof words.ways;

const wayOf = (by: number): Way => (by > 0 ? "same" : by < 0 ? "other" : "none");

function wayIcon(way: Way) {
  if (way === "same") return lineIcon("M4 7h15M16 4l3 3-3 3M4 17h15M16 14l3 3-3 3");
  return way === "other" && icon("swap");
}

/** As a lock file's `links` key has them. */
export function linksText(links: Link[]): string {
  const group = ([driver, driven]: [number, Link[]]) => {
    const targets = driven.map(([, cell, by]) => cellLetter(cell) + (by > 0 ? "+" : "-"));
    return `${cellLetter(driver)}:${targets.join(",")}`;
  };
  return byDriver(links).map(group).join(";");
}

function byDriver(links: Link[]): [number, Link[]][] {
  const drivers = [...new Set(links.map(([driver]) => driver))].sort((a, b) => a - b);
  return drivers.map((driver) => [driver, links.filter((link) => link[0] === driver)]);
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
  const plates = [...start.keys()];
  const toggles: { driver: number; driven: number; element: HTMLElement }[] = [];
  const toggle = (driver: number, driven: number) => {
    const cycle = () =>
      session.edit(({ lock }) => ({
        links: linksText(cycled(lock.picture?.links ?? [], driver, driven)),
      }));
    const element = button({ class: "link" }, cycle);
    toggles.push({ driver, driven, element });
    return element;
  };
  const heading = (text: string) => h("b", { "aria-hidden": "true" }, text);
  const rows = plates.flatMap((driver) => [
    heading(cellLetter(driver)),
    ...plates.map((driven) => (driver === driven ? h("span", "no-link") : toggle(driver, driven))),
  ]);
  const table = h(
    "div",
    "link-table",
    heading(""),
    ...plates.map(cellLetter).map(heading),
    ...rows,
  );
  table.style.setProperty("--plates", String(plates.length));
  const key = (way: Way) =>
    h("span", {}, h("span", { class: "link", "data-way": way }, wayIcon(way)), words.ways[way]);
  const said = h("ul", { class: "said", "aria-live": "polite" });
  return {
    element: h(
      "section",
      "part",
      h("h3", {}, words.links),
      h("p", "note", words.howToLink),
      table,
      h("p", "note link-key", key("none"), key("same"), key("other")),
      said,
    ),
    show({ links }) {
      for (const { driver, driven, element } of toggles) {
        const way = wayOf(findLink(links, driver, driven)?.[2] ?? 0);
        const label = words.linkButton(cellLetter(driver), cellLetter(driven), words.ways[way]);
        fill(assign(element, { "data-way": way, "aria-label": label }), wayIcon(way));
      }
      const lines = links.length > 0 ? sentences(links) : [words.noLinks];
      if (said.textContent !== lines.join(""))
        fill(said, ...lines.map((line) => h("li", {}, line)));
    },
  };
}
