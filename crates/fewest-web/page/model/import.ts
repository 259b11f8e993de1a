// Pasted text as a lock. The library says which notation it is in; any other is a start of the chosen kind.

import { stateText } from "player/scene.ts";
import { type Fault, ownFault, type Recognized } from "../solver/protocol.ts";
import { words } from "../words/phrases.ts";
import { fromFragment } from "./address.ts";
import { exampleOf, KINDS } from "./catalog.ts";
import { stateAt } from "./cells.ts";
import { type Draft, FIRST_SECONDS, type Fields, OWN_KIND } from "./draft.ts";
import { GALLERY } from "./gallery.ts";
import { lastOf } from "./history.ts";
import { linksText } from "./resize.ts";
import type { Session } from "./session.ts";
import { setupOf } from "./setup.ts";

/** A text, and the kind that was chosen when it was pasted. */
export interface Pasted {
  text: string;
  kind: string;
}

/** Why a text was not opened, and the other kinds that would take it. */
export interface Unread {
  fault: Fault;
  /** Whether it is in no notation, and was taken for a start. */
  isStart?: boolean;
  kinds: string[];
}

/** A link to this page. Another site's has a long code after `#lock=`. */
const OWN_LINK = new RegExp(
  `#(?!lock=(?!(?:${[...KINDS.keys()].join("|")})(?![\\w-]))[\\w-]{14,})(?=(?:\\S*&)?(?:lock|start|file)=)\\w+=\\S*`,
);
/** The kind that has a notation's rules, and so an editor for it. */
const KIND_OF: Record<string, string> = { gothic: "plates", rush_hour: "cars", sokoban: "sokoban" };
/** Any words at all are a start of this kind, so that is no sign of it. */
const TAKES_ANYTHING = "tokens";

const draftOf = (kind: string, fields: Fields): Draft => ({ kind, fields, seconds: FIRST_SECONDS });

export async function recognize(session: Session, { text, kind }: Pasted): Promise<Recognized> {
  const reply = await session.read("recognize", { setup: setupOf(draftOf(kind, {})), text });
  return "value" in reply ? reply.value : { format: null, titles: [], cases: [] };
}

/** The kind that a collection's levels open as. */
export function kindOfLevels({ kind }: Pasted, { format }: Recognized): string {
  return KIND_OF[format ?? ""] ?? kind;
}

/** `level` is of a collection, or of a contest's cases, from 1. */
export async function openPasted(
  session: Session,
  pasted: Pasted,
  level: number,
): Promise<Unread | undefined> {
  const { text, kind } = pasted;
  const { format, cases } = await recognize(session, pasted);
  const link = format !== "file" && OWN_LINK.exec(text)?.[0];
  if (link) return openFirst(session, fromFragment(link));
  // Blocks and tiles of letters have the shape of Rush Hour too.
  const mayBeChosen = !format || (format === "rush_hour" && ["blocks", "tiles"].includes(kind));
  const ends = cases[level - 1];
  const fault = mayBeChosen ? await openAs(session, kind, ends ?? [text]) : undefined;
  if (mayBeChosen && !fault) return undefined;
  if (fault && !format) {
    // A spot in one case is not that spot of the whole text.
    const placed = ends || fault.source !== "start" ? { ...fault, line: null } : fault;
    return { fault: placed, isStart: KINDS.has(kind), kinds: await kindsThatTake(session, pasted) };
  }
  const imported = await session.read("import", { text, level });
  if ("fault" in imported) return { fault: imported.fault, kinds: [] };
  return openFirst(session, [await inKind(session, KIND_OF[format ?? ""], imported.value)]);
}

/** A start, and perhaps its goal, with the rules that the kind last had. */
async function openAs(session: Session, kind: string, ends: string[]): Promise<Fault | undefined> {
  const draft = await startedAs(session, kind, ends);
  if ("message" in draft) return draft;
  await session.open(draft);
  return undefined;
}

async function startedAs(session: Session, kind: string, ends: string[]): Promise<Draft | Fault> {
  const [start = "", goal] = ends;
  if (!KINDS.has(kind)) return ownFault(words.unknownPaste);
  const base = session.draft?.kind === kind ? session.draft : (lastOf(kind) ?? exampleOf(kind));
  return session.restarted(base, start, goal);
}

async function kindsThatTake(session: Session, { text, kind }: Pasted): Promise<string[]> {
  const isOffered = (other: string) =>
    ![kind, TAKES_ANYTHING].includes(other) && !(other in GALLERY);
  const others = [...KINDS.keys()].filter(isOffered);
  const takes = async (other: string) => {
    const { cases } = await recognize(session, { text, kind: other });
    const draft = await startedAs(session, other, cases[0] ?? [text]);
    return !("message" in draft) && session.isSound(draft);
  };
  const taken = await Promise.all(others.map(takes));
  return others.filter((_, at) => taken[at]);
}

/** Opens the first that the library accepts, or else gives the first one's fault. */
async function openFirst(session: Session, drafts: Draft[]): Promise<Unread | undefined> {
  const faults = await Promise.all(drafts.map((draft) => session.check(draft)));
  const draft = drafts[faults.indexOf(undefined)];
  if (!draft) return { fault: faults[0] ?? ownFault(words.damagedPaste), kinds: [] };
  await session.open(draft);
  return undefined;
}

async function inKind(session: Session, kind: string | undefined, file: string): Promise<Draft> {
  const viewed = kind ? await session.read("view", { setup: { file } }) : undefined;
  const picture = viewed && "value" in viewed ? viewed.value.picture : undefined;
  const goal = picture && stateAt(picture, "goal");
  if (!kind || !goal) return draftOf(OWN_KIND, { file });
  const rest =
    kind === "plates" ? { links: linksText(picture.links) } : { goal: stateText(picture, goal) };
  // A collection is counted as its last level was.
  const { count } = session.draft?.kind === kind ? session.draft.fields : {};
  return draftOf(kind, { start: stateText(picture, picture.start), ...rest, count });
}
