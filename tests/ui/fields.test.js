import { expect, test } from 'vitest';
import { checkLevel } from '../../ui/state/levels';
import { clockTime, exactSeconds } from '../../ui/text/time';

test.each([
  [['1', '2', '1'], []],
  [[' 1000 ', '１０００', '999999'], []],
  [['1', '1', '0'], ['height']],
  [['3', '3', '9'], ['mines']],
  [
    ['1001', '2.5', '-1'],
    ['width', 'height', 'mines'],
  ],
  [['', '9', '10'], ['width']],
])('the custom board %j is wrong in %j', ([width, height, mines], wrong) => {
  expect(checkLevel({ width, height, mines }).wrong).toEqual(wrong);
});

test('times round down', () => {
  expect([clockTime(999), clockTime(3_725_999)]).toEqual(['00:00:00', '01:02:05']);
  expect([exactSeconds(7), exactSeconds(61_040)]).toEqual(['0.007', '61.040']);
});
