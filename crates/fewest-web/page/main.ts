// Puts the page together.

import { button, fill, h, idle } from "player/dom.ts";
import { languageTag } from "player/words/language.ts";
import { answerPanel } from "./answer/panel.ts";
import logo from "./icon.svg";
import { followAddress } from "./location.ts";
import { toFragment } from "./model/address.ts";
import { Session } from "./model/session.ts";
import { setupPanel } from "./setup/panel.ts";
import { picker } from "./setup/picker.ts";
import { loadLibrary } from "./solver/client.ts";
import { words } from "./words/phrases.ts";

const COPIED_MILLISECONDS = 2000;

const notice = h("div", { class: "notice", role: "alert" });
const { tag, name } = words.otherLanguage;
const language = h("a", { class: "control quiet", lang: tag, href: `?lang=${tag}` }, name);
const share = button({ class: "control", "aria-live": "polite" }, copyLink, words.share);
const say = (text: string) => fill(notice, h("p", {}, text));

async function copyLink() {
  try {
    await navigator.clipboard.writeText(new URL(language.hash, location.href).href);
    fill(share, words.copied);
    setTimeout(() => fill(share, words.share), COPIED_MILLISECONDS);
  } catch {
    say(words.copyByHand);
  }
}

async function start(library: WebAssembly.Module) {
  const session = new Session(library);
  const { card, dock, skip } = answerPanel(session, library);
  const parts = [picker(session), h("main", {}, setupPanel(session), card), dock];
  session.watch(({ draft, fault }) => {
    fill(notice);
    language.hash = toFragment(draft);
    idle(share, !!fault);
  });
  await followAddress(session, say);
  document.querySelector("header")?.prepend(skip);
  document.body.append(...parts);
  // There is none off a secure origin, or where the browser is told to keep nothing.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

document.documentElement.lang = languageTag;
document.querySelector("link[rel=icon]")?.setAttribute("href", logo);
document.title = `fewest · ${words.tagline}`;
const brand = h("h1", {}, h("img", { src: logo, alt: "" }), "fewest");
document.body.append(
  h("header", {}, brand, h("p", "note", words.tagline), language, share),
  notice,
);
loadLibrary().then(start, () => say(words.cannotLoad));
