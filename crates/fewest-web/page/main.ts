// Puts the page together, and keeps it and the URL in step.

import { button, fill, h } from "player/dom.ts";
import { languageTag } from "player/words/language.ts";
import { exampleOf, fromFragment, toFragment } from "./address.ts";
import { answerPanel } from "./answer/panel.ts";
import { FIRST_KIND } from "./catalog.ts";
import logo from "./icon.svg";
import { Session } from "./session.ts";
import { setupPanel } from "./setup/panel.ts";
import { picker } from "./setup/picker.ts";
import { loadLibrary } from "./solver/client.ts";
import { faultNote } from "./widgets.ts";
import { words } from "./words/phrases.ts";

const COPIED_MILLISECONDS = 2000;

const notice = h("div", { class: "notice", role: "alert" });
const { tag, name } = words.otherLanguage;
const language = h("a", { class: "control quiet", lang: tag, href: `?lang=${tag}` }, name);
const share = button({ class: "control", "aria-live": "polite" }, copyLink, words.share);

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    fill(share, words.copied);
    setTimeout(() => fill(share, words.share), COPIED_MILLISECONDS);
  } catch {
    fill(notice, h("p", {}, words.copyByHand));
  }
}

async function openAddress(session: Session) {
  const choice = location.hash ? fromFragment(location.hash) : exampleOf(FIRST_KIND);
  const fault = choice && (await session.open(choice));
  if (choice && !fault) return;
  await session.open(exampleOf(FIRST_KIND));
  fill(notice, h("p", {}, words.damagedLink), fault && faultNote(fault));
}

async function start(library: WebAssembly.Module) {
  const session = new Session(library);
  const { card, dock } = answerPanel(session, library);
  const parts = [picker(session), h("main", {}, setupPanel(session), card), dock];
  // Last, since Safari throws when the address changes very often.
  session.watch((current) => {
    fill(notice);
    language.hash = toFragment(current);
    history.replaceState(null, "", language.hash);
  });
  addEventListener("hashchange", () => openAddress(session));
  await openAddress(session);
  document.body.append(...parts);
}

document.documentElement.lang = languageTag;
document.querySelector("link[rel=icon]")?.setAttribute("href", logo);
document.title = `fewest · ${words.tagline}`;
const brand = h("h1", {}, h("img", { src: logo, alt: "" }), "fewest");
document.body.append(
  h("header", {}, brand, h("p", "note", words.tagline), language, share),
  notice,
);
loadLibrary().then(start, () => fill(notice, h("p", {}, words.cannotLoad)));
