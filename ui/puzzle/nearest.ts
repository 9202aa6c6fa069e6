import type { Cell } from '../backend/generated/types';

/** How much worse it is to lie aside than ahead. At 2, a step would skip a column of hexagons. */
const ASIDE = 1.4;
/** How far aside a place may lie, for each unit ahead. */
const CONE = 1.8;
/** Only enough to settle a tie. */
const DRIFT = 0.03;

/** The nearest place in a direction. Of two as near, it is the one in line with `anchor`. */
export function nearest<T extends Cell>(
  places: T[],
  from: Cell,
  way: Cell,
  anchor = from,
): T | undefined {
  const aside = (place: Cell, origin: Cell) =>
    Math.abs((place.x - origin.x) * way.y - (place.y - origin.y) * way.x);
  let [best, least]: [T | undefined, number] = [undefined, Infinity];
  for (const place of places) {
    const ahead = (place.x - from.x) * way.x + (place.y - from.y) * way.y;
    const cost = ahead + ASIDE * aside(place, from) + DRIFT * aside(place, anchor);
    if (aside(place, from) < CONE * ahead && cost < least) [best, least] = [place, cost];
  }
  return best;
}
