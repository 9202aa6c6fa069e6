import { keyOf } from '../shared/keymap';

const BROWSER_SHORTCUTS = ['+', '=', '-', '0', 'f', 'g', 'p', 'r', 'u'];

/** Stops the web view from acting like a browser: menus, drags, zoom, find, print and reload. */
export function suppressBrowserHabits(): void {
  for (const type of ['contextmenu', 'dragstart', 'auxclick', 'gesturestart']) {
    addEventListener(type, (event) => event.preventDefault());
  }
  addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  addEventListener('keydown', (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && BROWSER_SHORTCUTS.includes(keyOf(event));
    if (isShortcut || event.key === 'F5') event.preventDefault();
  });
  // A clicked button must not keep the focus, or Space would press it again instead of a cell.
  addEventListener('mousedown', (event) => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (button && !button.closest('dialog')) event.preventDefault();
  });
}
