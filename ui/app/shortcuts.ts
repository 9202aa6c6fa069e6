// The keys that work on every page, whether or not the system has a menu bar.

import { keyName } from '../shared/key-names';
import { keyOf } from '../shared/keymap';
import { chooseItem, type MenuItem } from './menu';

const IS_MAC = navigator.userAgent.includes('Macintosh');
const WITH_CONTROL: Record<string, MenuItem> = {
  n: 'newGame',
  o: 'open',
  ',': 'settings',
  q: 'quit',
};

function itemOf(event: KeyboardEvent): MenuItem | undefined {
  if (event.altKey || event.shiftKey) return undefined;
  if (event.key === 'F11') return 'fullScreen';
  return (IS_MAC ? event.metaKey : event.ctrlKey) ? WITH_CONTROL[keyOf(event)] : undefined;
}

export function listenToShortcuts(): void {
  addEventListener('keydown', (event) => {
    const item = itemOf(event);
    if (!item) return;
    // This also keeps the menu bar of macOS from acting on the same key.
    event.preventDefault();
    if (!event.repeat) chooseItem(item);
  });
}

export function shortcutName(item: MenuItem): string | undefined {
  if (item === 'fullScreen') return 'F11';
  if (item === 'odds' || item === 'help') return keyName(item);
  const key = Object.keys(WITH_CONTROL).find((key) => WITH_CONTROL[key] === item);
  return key && `${IS_MAC ? '⌘' : 'Ctrl+'}${key.toUpperCase()}`;
}
