import { expect, test } from 'vitest';
import { stepsBetween } from '../../ui/puzzle/steps';

test('the arrows reach every place of a scattered board', () => {
  for (let seed = 1; seed <= 50; seed++) {
    const scatter = (at) => (Math.abs(Math.sin(seed * 100 + at)) * 1e4) % 12;
    const places = Array.from({ length: 40 }, (_, at) => ({ x: scatter(at), y: scatter(at + 50) }));
    const ways = Object.values(stepsBetween(places));
    const reached = new Set([places[seed % 40]]);
    for (const from of reached) for (const way of ways) reached.add(way.get(from) ?? from);
    expect(reached.size).toBe(places.length);
  }
});

test('steps across flat-topped hexagons keep to their row', () => {
  const places = Array.from({ length: 25 }, (_, at) => {
    const cell = { x: at % 5, y: Math.floor(at / 5) };
    return { cell, x: 0.87 * cell.x, y: cell.y + (cell.x % 2) / 2 };
  });
  const { right } = stepsBetween(places);
  for (const at of [10, 11, 12, 13]) expect(right.get(places[at])).toBe(places[at + 1]);
});
