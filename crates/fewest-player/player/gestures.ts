// Dragging from cell to cell, and groups of buttons that take one press of Tab.

function cellAt({ clientX, clientY }: PointerEvent, within: Element) {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
  return cell && within.contains(cell) ? Number(cell.dataset.cell) : undefined;
}

/** A press that ends on the cell where it began stays a click. */
export function onDrag(element: HTMLElement, drag: (from: number, to: number) => void) {
  let [from, hasDragged]: [number | undefined, boolean] = [undefined, false];
  element.classList.add("draggable");
  element.addEventListener("pointerdown", (event) => {
    [from, hasDragged] = [cellAt(event, element), false];
  });
  element.addEventListener("pointerup", (event) => {
    const to = cellAt(event, element);
    hasDragged = from !== undefined && to !== undefined && to !== from;
    if (hasDragged) drag(from ?? 0, to ?? 0);
    from = undefined;
  });
  // A finger's click goes to the cell that it began on.
  const dropClick = (event: MouseEvent) => hasDragged && event.detail && event.stopPropagation();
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
