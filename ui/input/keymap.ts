// Which key does what. Keys are named as `KeyboardEvent.key` has them, in lower case.

export const STANDARD_KEYS = {
  up: 'arrowup',
  down: 'arrowdown',
  left: 'arrowleft',
  right: 'arrowright',
  open: ' ',
  flag: 'f',
  nextNumber: 'u',
  neighbours: 'n',
  status: 'c',
  hint: 'h',
  odds: 'o',
  swap: 't',
  pause: 'p',
  newGame: 'f2',
  zoomIn: '+',
  zoomOut: '-',
  fit: '0',
  stepBack: ',',
  stepForward: '.',
  help: '?',
};

export type Action = keyof typeof STANDARD_KEYS;
export type Keymap = Record<Action, string>;
export const ACTIONS = Object.keys(STANDARD_KEYS) as Action[];

/** Each is what it changes in the standard keys. */
export const KEY_SETS = {
  arrows: {},
  wasd: { up: 'w', left: 'a', down: 's', right: 'd' },
  hjkl: { left: 'h', down: 'j', up: 'k', right: 'l', hint: 'i' },
} satisfies Record<string, Partial<Keymap>>;

/** These work in every set, unless they are given to something else. */
const SPARE_KEYS: Record<string, Action> = {
  arrowup: 'up',
  arrowdown: 'down',
  arrowleft: 'left',
  arrowright: 'right',
  enter: 'open',
  '=': 'zoomIn',
};

export function actionOf(keymap: Keymap, key: string): Action | undefined {
  return ACTIONS.find((action) => keymap[action] === key) ?? SPARE_KEYS[key];
}

/** An action that had the key takes the old one in exchange, so that nothing clashes or is lost. */
export function rebind(keymap: Keymap, action: Action, key: string): Partial<Keymap> {
  const holder = ACTIONS.find((other) => keymap[other] === key) ?? action;
  const next = { ...keymap, [holder]: keymap[action], [action]: key };
  return Object.fromEntries(
    ACTIONS.filter((name) => next[name] !== STANDARD_KEYS[name]).map((name) => [name, next[name]]),
  );
}

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
};

export function nameOfKey(key: string): string {
  return KEY_NAMES[key] ?? key.charAt(0).toUpperCase() + key.slice(1);
}
