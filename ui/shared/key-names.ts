// The keys in use, in words.

import { t } from '../text';
import { type Action, STANDARD_KEYS } from './keymap';
import { keymap } from './settings';

const ARROWS: Record<string, string> = {
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
};
const NAMED = [
  'enter',
  'backspace',
  'delete',
  'insert',
  'home',
  'end',
  'pageup',
  'pagedown',
] as const;
const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

const capitalise = (key: string) => key.charAt(0).toUpperCase() + key.slice(1);

export function keyName(action: Action): string {
  const key = keymap.value[action];
  const named = key === ' ' ? 'space' : NAMED.find((name) => name === key);
  return named ? t(`keys.names.${named}`) : (ARROWS[key] ?? capitalise(key));
}

/** For `aria-keyshortcuts`, whose names are the same in every language. */
export function ariaShortcut(action: Action): string {
  const key = keymap.value[action];
  return key === ' '
    ? 'Space'
    : capitalise(key.replace(/^(arrow|page)(.+)/, (_, kind, way) => kind + capitalise(way)));
}

export function describeBoardKeys(): string {
  const movesByArrows = DIRECTIONS.every((way) => keymap.value[way] === STANDARD_KEYS[way]);
  return t('speech.howTo', {
    move: movesByArrows ? t('keys.names.arrows') : DIRECTIONS.map(keyName).join(' '),
    open: keyName('open'),
    flag: keyName('flag'),
    // Screen readers skip punctuation.
    help: keymap.value.help === '?' ? t('keys.names.question') : keyName('help'),
  });
}
