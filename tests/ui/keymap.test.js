import { expect, test } from 'vitest';
import { ACTIONS, actionOf, KEY_SETS, rebind, STANDARD_KEYS } from '../../ui/input/keymap';

function expectEveryActionInReach(changes) {
  const keymap = { ...STANDARD_KEYS, ...changes };
  expect(ACTIONS.map((action) => actionOf(keymap, keymap[action]))).toEqual(ACTIONS);
  return keymap;
}

test.each(Object.entries(KEY_SETS))('the %s set has no clash', (_, changes) => {
  expectEveryActionInReach(changes);
});

test('taking another action’s key leaves no clash', () => {
  let keymap = STANDARD_KEYS;
  for (const [order, action] of ACTIONS.entries()) {
    const key = keymap[ACTIONS[(order * 7 + 3) % ACTIONS.length]];
    keymap = expectEveryActionInReach(rebind(keymap, action, key));
    expect(keymap[action]).toBe(key);
  }
});
