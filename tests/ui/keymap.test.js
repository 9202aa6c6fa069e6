import { expect, test } from 'vitest';
import { ACTIONS, actionOf, KEY_SETS, keyOf, rebind, STANDARD_KEYS } from '../../ui/shared/keymap';

function expectEveryActionInReach(changes) {
  const keymap = { ...STANDARD_KEYS, ...changes };
  expect(ACTIONS.map((action) => actionOf(keymap, { key: keymap[action], code: '' }))).toEqual(
    ACTIONS,
  );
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

test.each([
  ['Russian', 'а', 'KeyF', 'flag'],
  ['Russian, with Shift', 'Г', 'KeyU', 'nextNumber'],
  ['Russian', 'б', 'Comma', 'stepBack'],
  ['an input method', 'Process', 'KeyP', 'pause'],
  ['an input method', 'Process', 'Space', 'open'],
  ['Dvorak', 'f', 'KeyY', 'flag'],
  ['Dvorak', 'e', 'KeyF', undefined],
  ['AZERTY', ',', 'KeyM', 'stepBack'],
  ['German', 'ß', 'Minus', undefined],
])('under %s, %s at %s is %s', (_, key, code, action) => {
  expect(actionOf(STANDARD_KEYS, { key, code, shiftKey: false })).toBe(action);
});

test('a key that was saved as a Cyrillic letter still works', () => {
  const press = { key: 'р', code: 'KeyH', shiftKey: false };
  expect(actionOf({ ...STANDARD_KEYS, flag: 'р' }, press)).toBe('flag');
  expect(keyOf(press)).toBe('h');
});
