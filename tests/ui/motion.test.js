import { expect, test } from 'vitest';
import { burstShape, coverage, planLoss, planSlides } from '../../ui/board/motion';
import { COVERED, STRUCK, SUNK, ZERO } from '../../ui/board/tiles';

const distance = ({ x }) => x;
const opened = (x, to = ZERO) => ({ cell: { x, y: 0 }, from: COVERED, to });

test.each([3, 30, 1000])('an opening %d cells wide ripples outward within 400 ms', (width) => {
  const changes = Array.from({ length: width }, (_, x) => opened(x));
  const { slides } = planSlides(changes, distance, 0);
  expect(coverage(slides[0], 0)).toBeLessThan(0.9);
  expect(slides.every((slide, x) => x === 0 || slide.begins > slides[x - 1].begins)).toBe(true);
  expect(slides.at(-1).ends).toBeLessThanOrEqual(400);
});

test('the struck mine bursts for 0.8 s before the others', () => {
  const [struck, other] = planLoss([opened(0, STRUCK), opened(5, SUNK)], distance, 0).flourishes;
  expect(burstShape(struck, 0)).toEqual({ width: 0, alpha: 1 });
  expect(burstShape(struck, 800)).toEqual({ width: 2.8, alpha: 0 });
  expect(other.begins).toBeGreaterThanOrEqual(800);
});
