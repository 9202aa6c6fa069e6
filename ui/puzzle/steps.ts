// Where each arrow key leads from each place on a board of any outline.

import type { Cell } from '../backend/generated/types';

const WAYS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
export type Way = keyof typeof WAYS;
const NAMES = Object.keys(WAYS) as Way[];

/** How much worse it is to lie aside than ahead. At 2, a step would skip a column of hexagons. */
const ASIDE = 1.4;
/** How far aside a place may lie, for each unit ahead. */
const CONE = 1.8;
/** Only enough to settle a tie, for the place that keeps to the row or the column. */
const STRAYING = 0.03;

/** `cell` is its column and row, if it has them. */
type Place = Cell & { cell?: Cell };

function costOf(from: Place, to: Place, way: Way): number {
  const [{ x, y }, dx, dy] = [WAYS[way], to.x - from.x, to.y - from.y];
  const [ahead, aside] = [dx * x + dy * y, Math.abs(dx * y - dy * x)];
  if (aside >= CONE * ahead) return Infinity;
  const strays = x === 0 ? from.cell?.x !== to.cell?.x : from.cell?.y !== to.cell?.y;
  return ahead + ASIDE * aside + (strays ? STRAYING : 0);
}

function cheapest<T>(choices: Iterable<T>, cost: (choice: T) => number): T | undefined {
  let [best, least]: [T | undefined, number] = [undefined, Infinity];
  for (const choice of choices) {
    const price = cost(choice);
    if (price < least) [best, least] = [choice, price];
  }
  return best;
}

/** To the nearest place that way. One that is nearest to none is put into a step that passes it. */
export function stepsBetween<T extends Place>(places: T[]): Record<Way, Map<T, T | undefined>> {
  const nearest = (way: Way) =>
    new Map(places.map((from) => [from, cheapest(places, (to) => costOf(from, to, way))]));
  const steps = {
    up: nearest('up'),
    down: nearest('down'),
    left: nearest('left'),
    right: nearest('right'),
  };
  const reached = new Set(places.slice(0, 1));
  for (;;) {
    for (const from of reached) for (const way of NAMES) reached.add(steps[way].get(from) ?? from);
    const missed = places.find((place) => !reached.has(place));
    if (!missed) return steps;
    const departures = [...reached].flatMap((from) => NAMES.map((way) => ({ from, way })));
    const detour = cheapest(departures, ({ from, way }) => costOf(from, missed, way));
    if (detour) {
      const { from, way } = detour;
      steps[way].set(missed, steps[way].get(from)).set(from, missed);
    }
    reached.add(missed);
  }
}
