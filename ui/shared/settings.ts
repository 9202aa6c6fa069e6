import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Settings } from '../backend/generated/types';
import { type Keymap, STANDARD_KEYS } from './keymap';

const received = signal<Settings>();

/** Undefined until Rust has sent them, which it does before the first game. */
export const settings: ReadonlySignal<Settings | undefined> = received;

export function receiveSettings(next: Settings): void {
  received.value = next;
}

function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matched = signal(media.matches);
  media.addEventListener('change', () => {
    matched.value = media.matches;
  });
  return matched;
}

const systemIsDark = matches('(prefers-color-scheme: dark)');
const systemWantsStillness = matches('(prefers-reduced-motion: reduce)');

const systemWantsContrast = matches('(prefers-contrast: more)');

export const theme = computed(() => {
  const chosen = settings.value?.theme ?? 'system';
  if (chosen !== 'system') return chosen;
  if (systemWantsContrast.value) return 'contrast';
  return systemIsDark.value ? 'dark' : 'light';
});

export const isAnimated = computed(
  () => settings.value?.animation === true && !systemWantsStillness.value,
);

export const fixedCell = computed(() =>
  theme.value === 'flat' ? settings.value?.cellSize : undefined,
);

export const longPressMs = () => settings.value?.longPressMs ?? 350;

export const keymap = computed((): Keymap => ({ ...STANDARD_KEYS, ...settings.value?.keys }));

effect(() => {
  document.documentElement.style.setProperty(
    '--text-size',
    String((settings.value?.textSize ?? 100) / 100),
  );
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.dataset.animated = String(isAnimated.value);
});
