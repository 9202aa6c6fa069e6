import { keyOf } from '../shared/keymap';

const BROWSER_SHORTCUTS = ['+', '=', '-', '0', 'f', 'g', 'p', 'r', 'u'];

/** Stops the web view from acting like a browser: menus, drags, autoscroll, zoom, find and so on. */
export function suppressBrowserHabits(): void {
  for (const type of ['contextmenu', 'dragstart', 'auxclick', 'gesturestart']) {
    addEventListener(type, (event) => event.preventDefault());
  }
  addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  addEventListener('keydown', (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && BROWSER_SHORTCUTS.includes(keyOf(event));
    if (isShortcut || event.key === 'F5') event.preventDefault();
  });
  // The middle button's press would start autoscroll, and on Linux its release would paste.
  for (const type of ['mousedown', 'mouseup'] as const) {
    addEventListener(type, (event) => {
      const isInField = event.target instanceof Element && event.target.matches('input, textarea');
      if (event.button === 1 && !isInField) event.preventDefault();
    });
  }
  // A clicked button must not keep the focus, or Space would press it again instead of a cell.
  addEventListener('mousedown', (event) => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (button && !button.closest('dialog')) event.preventDefault();
  });
}
