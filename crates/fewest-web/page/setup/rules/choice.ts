// The one choice that a kind offers beside its level, such as which robot has the target.

import { h } from "player/dom.ts";
import type { Choice } from "../../model/catalog.ts";
import type { Session } from "../../model/session.ts";
import { segments } from "../../widgets.ts";
import type { Editor } from "../editor.ts";

export function choiceEditor(session: Session, { field, title, options }: Choice): Editor {
  const [usual = ""] = Object.keys(options);
  const bar = segments(title, options, (key) =>
    session.edit(() => ({ [field]: key === usual ? undefined : key })),
  );
  return {
    element: h("section", "part drawing", h("h3", {}, title), bar.element),
    show: (_, fields) => bar.show(fields[field] ?? usual),
  };
}
