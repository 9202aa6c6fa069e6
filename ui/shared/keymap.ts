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

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** What a US keyboard has at these places, without Shift and with it. */
const PUNCTUATION: Record<string, string> = {
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Minus: '-_',
  Equal: '=+',
  Semicolon: ';:',
  Quote: `'"`,
  BracketLeft: '[{',
  BracketRight: ']}',
  Backquote: '`~',
  Backslash: '\\|',
  Space: '  ',
};

/**
 * A Latin layout keeps its own letters. Another script, or an input method, gives none, so the key
 * is named by its place.
 */
export function keyOf({ key, code, shiftKey }: KeyPress): string {
  const isNameless = /^(Process|Unidentified|[^\p{ASCII}\p{Script=Latin}]+)$/u.test(key);
  if (!isNameless) return key.toLowerCase();
  return (PUNCTUATION[code]?.[Number(shiftKey)] ?? code.replace(/^(Key|Digit)/, '')).toLowerCase();
}

/** A saved key may be a letter of any script, so the letter itself is tried first. */
export function actionOf(keymap: Keymap, press: KeyPress): Action | undefined {
  const holderOf = (key: string) => ACTIONS.find((action) => keymap[action] === key);
  return holderOf(press.key.toLowerCase()) ?? holderOf(keyOf(press)) ?? SPARE_KEYS[keyOf(press)];
}

/** An action that had the key takes the old one in exchange, so that nothing clashes or is lost. */
export function rebind(keymap: Keymap, action: Action, key: string): Partial<Keymap> {
  const holder = ACTIONS.find((other) => keymap[other] === key) ?? action;
  const next = { ...keymap, [holder]: keymap[action], [action]: key };
  return Object.fromEntries(
    ACTIONS.filter((name) => next[name] !== STANDARD_KEYS[name]).map((name) => [name, next[name]]),
  );
}
