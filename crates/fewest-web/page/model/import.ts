// Pasted text as a draft. Its shape says which notation it is in, and so whose faults to report.

import { stateText } from "player/scene.ts";
import { type Fault, ownFault, type Reply } from "../solver/protocol.ts";
import { words } from "../words/phrases.ts";
import { fromFragment } from "./address.ts";
import { stateAt } from "./cells.ts";
import { type Draft, FIRST_SECONDS, type Fields, OWN_KIND } from "./draft.ts";
import { linksText } from "./resize.ts";
import type { Session } from "./session.ts";

/** A lock file has a line that begins `key =`. A Gothic code has `=` only in an address, or as padding. */
const KEY_LINE =
  /^[^\S\r\n]*(?:(?!lock=)["']?[\p{L}_][\p{L}\p{N}_-]*["']?[^\S\r\n]*[=＝](?![=\s]*$)|\[\[)/mu;
const OWN_LINK = /#(?=\w+=)\S*/;
const SCRAMBLE = /^[^\S\r\n]*(?:Scramble(?:Alg|State)?|StartState)\b/m;

const draftOf = (kind: string, fields: Fields): Draft => ({ kind, fields, seconds: FIRST_SECONDS });

function isRushHour(text: string): boolean {
  const cells = text.replace(/(?<!\S)\d+(?!\S)|[\s/,"']/g, "");
  return (
    // A packed Gothic code is letters too, but shorter.
    (cells.length >= 25 || [9, 16].includes(cells.length)) &&
    /^[a-z.]+$/i.test(cells) &&
    /[o.]/.test(cells) &&
    /^[A-Zox.]*$/.test(cells.replace(/[a-z]/, "")) &&
    /A/.test(cells)
  );
}

/** Whether it is a Sokoban level, or a collection of them. */
export function isSokoban(text: string): boolean {
  const plain = text.normalize("NFKC");
  return !KEY_LINE.test(text) && /#{3}|\d#/.test(plain) && /#.*[@+pP$*].*#/.test(plain);
}

/** `level` is of a collection, from 1. */
export async function importText(
  session: Session,
  text: string,
  level: number,
): Promise<Draft | Fault> {
  const own = (file: string) => accepted(session, [draftOf(OWN_KIND, { file })]);
  const link = OWN_LINK.exec(text)?.[0];
  if (KEY_LINE.test(text)) return own(text);
  if (link && /[#&](lock|start|file)=/.test(link) && !/^#lock=[\w-]{14,}/.test(link)) {
    return accepted(session, fromFragment(link));
  }
  if (/^[^\S\r\n]*Set[^\S\r\n]/m.test(text)) {
    const at = text.search(SCRAMBLE);
    // The scramble keeps its place, so that a fault in it has its line.
    const scramble = at < 0 ? undefined : text.slice(0, at).replace(/[^\n]/g, "") + text.slice(at);
    const reply = await session.read("twsearch", {
      puzzle: at < 0 ? text : text.slice(0, at),
      scramble,
    });
    return "fault" in reply ? reply.fault : own(reply.value);
  }
  if (isSokoban(text))
    return asKind(session, "sokoban", await session.read("sokoban", { levels: text, level }));
  if (isRushHour(text.normalize("NFKC")))
    return asKind(session, "cars", await session.read("rush_hour", { board: text }));
  return asKind(session, "plates", await session.read("gothic", { code: text }));
}

/** The first that the library accepts, or else the first one's fault. */
async function accepted(session: Session, drafts: Draft[]): Promise<Draft | Fault> {
  const faults = await Promise.all(drafts.map((draft) => session.check(draft)));
  return drafts[faults.indexOf(undefined)] ?? faults[0] ?? ownFault(words.damagedPaste);
}

/** An imported file as the kind that has its rules, and so an editor for it. */
async function asKind(
  session: Session,
  kind: string,
  imported: Reply<string>,
): Promise<Draft | Fault> {
  if ("fault" in imported) return imported.fault;
  const viewed = await session.read("view", { setup: { file: imported.value } });
  if ("fault" in viewed) return viewed.fault;
  const { picture } = viewed.value;
  const goal = picture && stateAt(picture, "goal");
  if (!goal) return accepted(session, [draftOf(OWN_KIND, { file: imported.value })]);
  const rest =
    kind === "plates" ? { links: linksText(picture.links) } : { goal: stateText(picture, goal) };
  return accepted(session, [draftOf(kind, { start: stateText(picture, picture.start), ...rest })]);
}
