// Places a small graph so that distances on the page follow distances along its edges.

const LAYOUT_ROUNDS = 300;
/** Around the outermost nodes, in lengths of an edge. */
const LAYOUT_MARGIN = 0.45;

/**
 * Starts from a circle and relaxes one pair at a time, with no randomness: the start and the goal
 * must come out alike.
 */
export function placeNodes(count: number, edges: [number, number][]) {
  const nodes = Array.from({ length: count }, (_, at) => {
    const angle = (2 * Math.PI * at) / count;
    return { x: -Math.cos(angle), y: -Math.sin(angle), hops: hopsFrom(at, edges) };
  });
  const apart = 1 + Math.max(...nodes.flatMap((node) => [...node.hops.values()]));
  for (let round = 0; round < LAYOUT_ROUNDS; round++) {
    const heat = apart ** 2 * 0.97 ** round;
    nodes.forEach((a, index) => {
      for (const b of nodes.slice(index + 1)) {
        const wanted = b.hops.get(index) ?? apart;
        const [dx, dy] = [b.x - a.x, b.y - a.y];
        const pull =
          (Math.min(heat / wanted ** 2, 1) * (1 - wanted / (Math.hypot(dx, dy) || 1))) / 2;
        [a.x, a.y, b.x, b.y] = [a.x + dx * pull, a.y + dy * pull, b.x - dx * pull, b.y - dy * pull];
      }
    });
  }
  return laidFlat(nodes);
}

function hopsFrom(source: number, edges: [number, number][]) {
  const hops = new Map([[source, 0]]);
  for (const [node, distance] of hops) {
    for (const [a, b] of edges) {
      const other = a === node ? b : b === node ? a : source;
      if (!hops.has(other)) hops.set(other, distance + 1);
    }
  }
  return hops;
}

/** Turns the points to where they take the least height, and moves them into a box. */
function laidFlat(points: { x: number; y: number }[]) {
  const turnings = Array.from({ length: 36 }, (_, step) => {
    const angle = (Math.PI * (step - 18)) / 36;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const turned = points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
    const left = Math.min(...turned.map(({ x }) => x)) - LAYOUT_MARGIN;
    const top = Math.min(...turned.map(({ y }) => y)) - LAYOUT_MARGIN;
    const places = turned.map(({ x, y }) => ({ x: x - left, y: y - top }));
    const width = Math.max(...places.map(({ x }) => x)) + LAYOUT_MARGIN;
    return { places, width, height: Math.max(...places.map(({ y }) => y)) + LAYOUT_MARGIN };
  });
  return turnings.reduce((best, turning) => (turning.height < best.height ? turning : best));
}
