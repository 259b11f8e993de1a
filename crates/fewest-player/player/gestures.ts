// Dragging from cell to cell, and groups of buttons that take one press of Tab.

import type { Hands } from "./looks/choose.ts";

/** A finger that sets off up or down scrolls the page, unless it has rested for so long. */
const REST_MILLISECONDS = 400;
/** A fast pointer skips cells, so its way is looked at every so many pixels. */
const SAMPLE_PIXELS = 4;

function cellAt(x: number, y: number, within: Element) {
  const cell = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-cell]");
  return cell && within.contains(cell) ? cell : undefined;
}

/** Those on the way between two events, and the second's own. */
function cellsBetween(from: PointerEvent, to: PointerEvent, within: Element) {
  const [right, down] = [to.pageX - from.pageX, to.pageY - from.pageY];
  const length = Math.ceil(Math.hypot(right, down) / SAMPLE_PIXELS);
  const sharesLeft = Array.from({ length }, (_, at) => 1 - (at + 1) / length);
  return sharesLeft.flatMap(
    (share) => cellAt(to.clientX - share * right, to.clientY - share * down, within) ?? [],
  );
}

/** A press that stays on the cell where it began is a click. */
export function onDrag(element: HTMLElement, { drag, stroke }: Hands) {
  let hasDragged = false;
  element.classList.add("draggable");
  element.addEventListener("pointerdown", (down) => {
    hasDragged = false;
    const first = cellAt(down.clientX, down.clientY, element);
    if (!first || !down.isPrimary || down.button !== 0) return;
    const path = [first];
    const press = new AbortController();
    const { signal } = press;
    let last = down;
    const trace = (event: PointerEvent) => {
      if (!stroke || event.pointerId !== down.pointerId) return;
      // A busy browser merges events, which would cut corners. Not all of them list the parts.
      for (const part of [...(event.getCoalescedEvents?.() ?? []), event]) {
        for (const cell of cellsBetween(last, part, element))
          if (cell !== path.at(-1)) path.push(cell);
        last = part;
      }
      for (const cell of path) cell.classList.add("traced");
    };
    const end = () => {
      press.abort();
      for (const cell of path) cell.classList.remove("traced");
    };
    const release = (event: PointerEvent) => {
      trace(event);
      end();
      const to = cellAt(event.clientX, event.clientY, element);
      hasDragged = stroke ? path.length > 1 : !!to && to !== first;
      if (!hasDragged) return;
      if (stroke) stroke(path.map((cell) => Number(cell.dataset.cell)));
      else drag?.(Number(first.dataset.cell), Number(to?.dataset.cell));
    };
    addEventListener("pointermove", trace, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", end, { signal });
  });
  let touchedAt = Infinity;
  const keepFromScrolling = (event: TouchEvent) => {
    if (event.cancelable && event.timeStamp - touchedAt > REST_MILLISECONDS) event.preventDefault();
  };
  const noteTouch = ({ timeStamp, touches, target }: TouchEvent) => {
    const isOnCell = target instanceof Element && target.closest("[data-cell]");
    touchedAt = isOnCell && touches.length === 1 ? timeStamp : Infinity;
  };
  element.addEventListener("touchstart", noteTouch, { passive: true });
  element.addEventListener("touchmove", keepFromScrolling, { passive: false });
  // A finger's click goes to the cell that it began on.
  const dropClick = (event: MouseEvent) => hasDragged && event.detail && event.stopPropagation();
  element.addEventListener("click", dropClick, { capture: true });
}

/** A press that goes so far is a swipe. */
const SWIPE_PIXELS = 20;

export function onSwipe(element: HTMLElement, swipe: NonNullable<Hands["swipe"]>) {
  let hasSwiped = false;
  element.classList.add("swipeable");
  element.addEventListener("pointerdown", (down) => {
    hasSwiped = false;
    if (!down.isPrimary || down.button !== 0) return;
    const cell = cellAt(down.clientX, down.clientY, element)?.dataset.cell;
    const press = new AbortController();
    const { signal } = press;
    const release = (up: PointerEvent) => {
      press.abort();
      const [right, low] = [up.clientX - down.clientX, up.clientY - down.clientY];
      hasSwiped = Math.hypot(right, low) >= SWIPE_PIXELS;
      const [across, along] = [right > 0 ? "right" : "left", low > 0 ? "down" : "up"] as const;
      const heading = Math.abs(right) > Math.abs(low) ? across : along;
      if (hasSwiped) swipe(heading, cell === undefined ? undefined : Number(cell));
    };
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", () => press.abort(), { signal });
  });
  const dropClick = (event: MouseEvent) => hasSwiped && event.detail && event.stopPropagation();
  element.addEventListener("click", dropClick, { capture: true });
}

const WAYS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Tab stops at one of the buttons, and the arrows lead from there to the others. */
export function rove(element: HTMLElement) {
  const buttons = [...element.querySelectorAll("button")];
  const stopAt = (stop: unknown) => {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  stopAt(buttons[0]);
  // After a click, the arrows still belong to the player.
  let wasClicked = false;
  element.addEventListener("pointerup", () => setTimeout(() => (wasClicked = true)));
  element.addEventListener("focusin", ({ target }) => {
    wasClicked = false;
    stopAt(target);
  });
  element.addEventListener("keydown", (event) => {
    const way = WAYS[event.key];
    if (!way || wasClicked || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    nearest(buttons, event.target, way)?.focus();
  });
}

function nearest(buttons: HTMLElement[], from: HTMLElement, [x, y]: [number, number]) {
  const here = from.getBoundingClientRect();
  const ahead = buttons.flatMap((button) => {
    const there = button.getBoundingClientRect();
    const [dx, dy] = [there.x - here.x, there.y - here.y];
    const along = dx * x + dy * y;
    return along > 8 ? { button, distance: along + 2 * Math.abs(dx * y + dy * x) } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.button;
}
