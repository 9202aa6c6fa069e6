import { expect, test } from 'vitest';
import { clockTime, exactSeconds } from '../../ui/text/time';

test('times round down', () => {
  expect([clockTime(999), clockTime(3_725_999)]).toEqual(['00:00:00', '01:02:05']);
  expect([exactSeconds(7), exactSeconds(61_040)]).toEqual(['0.007', '61.040']);
});
