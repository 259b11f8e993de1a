// Line icons on a 24-unit square. Fonts draw arrows too unevenly to use their own.

import { svg } from "./dom.ts";

const ICON_PATHS = {
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  north: "M12 20V4M5 11l7-7 7 7",
  west: "M20 12H4M10 6l-6 6 6 6",
  east: "M4 12h16M14 6l6 6-6 6",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  press: "M12 11.5v1M12 4a8 8 0 100 16 8 8 0 000-16",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 19l-1.4-1.4M5 19l1.4-1.4M19 5l-1.4 1.4",
  player: "M12 4a3 3 0 100 6 3 3 0 000-6M6 20v-2a6 6 0 0112 0v2z",
  check: "M5 13l4.5 4.5L19 7",
  barred: "M12 3a9 9 0 100 18 9 9 0 000-18M5.6 5.6l12.8 12.8",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
};

export function lineIcon(path: string) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: path }));
}

export function icon(name: keyof typeof ICON_PATHS) {
  return lineIcon(ICON_PATHS[name]);
}
