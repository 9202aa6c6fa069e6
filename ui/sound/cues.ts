// Which happening makes which sound.

import { computed } from '@preact/signals';
import type { Happening } from '../backend/types';
import { BURST_MS } from '../board/motion';
import { afterPaint } from '../state/after-paint';
import { game, onUpdate } from '../state/game';
import { settings } from '../state/settings';
import { type Clip, Speaker } from './speaker';

const CLIPS: Partial<Record<Happening, Clip>> = {
  reveal: 'open',
  mark: 'flag',
  explosion: 'explosion',
  won: 'applause',
};

/** Starting the audio system stalls the page, so it waits until the board is up. */
const WARM_UP_DELAY_MS = 400;

const volume = computed(() => (settings.value?.sound ? settings.value.volume / 100 : 0));
let speaker: Speaker | undefined;

export function playClip(clip: Clip, delayMs = 0): void {
  if (volume.value > 0) speaker?.play(clip, volume.value, delayMs);
}

function warmUp(): void {
  speaker ??= new Speaker();
}

function cue(happening: Happening): void {
  const clip = CLIPS[happening];
  if (clip) playClip(clip);
  if (happening === 'explosion' && game.value.level.mines > 1) playClip('barrage', BURST_MS);
}

export function startSound(): void {
  volume.subscribe((level) => {
    if (level > 0) setTimeout(warmUp, WARM_UP_DELAY_MS);
    else speaker?.hush();
  });
  game.subscribe(() => speaker?.hush());
  onUpdate(({ happening }) => {
    // Waking the sound device takes time, so the frame goes out first.
    if (happening in CLIPS) afterPaint(() => cue(happening));
  });
}
