// A graph's edges.

import { icon } from "player/icons.ts";
import type { Picture } from "player/scene.ts";
import type { Session } from "../../model/session.ts";
import { words } from "../../words/phrases.ts";
import type { Editor } from "../editor.ts";
import { pairTable, section } from "./table.ts";

const isEdge = (a: number, b: number) => (edge: number[]) => edge.includes(a) && edge.includes(b);

export function edgesEditor(session: Session, { start }: Picture): Editor {
  const table = pairTable(
    start.map((_, place) => String(place + 1)),
    false,
    (a, b) =>
      session.edit(({ edges }) => {
        const others = (edges ?? []).filter((edge) => !isEdge(a, b)(edge));
        const all = others.length === edges?.length ? [...others, [a, b]] : others;
        return { edges: String(all.map((edge) => edge.map((end) => end + 1).join("-"))) };
      }),
  );
  return {
    element: section(words.joined, words.howToJoin, table.element),
    show: ({ edges }) =>
      table.show((a, b) => {
        const isJoined = !!edges?.some(isEdge(a, b));
        return {
          label: words.edgeButton(a + 1, b + 1, isJoined),
          way: isJoined ? "same" : "none",
          face: isJoined && icon("check"),
        };
      }),
  };
}
