import { computed } from '@preact/signals';
import type { Effect } from '../backend/generated/types';
import { BURST_MS } from '../board/motion';
import { settings } from '../shared/settings';
import { notesOfOpening } from './opening';
import { type Clip, Speaker } from './speaker';

const CLIPS: Partial<Record<Effect, Clip>> = {
  mark: 'flag',
  explosion: 'explosion',
  won: 'applause',
};

/** Starting the audio system stalls the page, so it waits until the board is up. */
const WARM_UP_DELAY_MS = 400;

/** The game's sounds, at the volume in the settings. */
class Sounds {
  private readonly volume = computed(() =>
    settings.value?.sound ? settings.value.volume / 100 : 0,
  );
  private speaker: Speaker | undefined;

  start(): void {
    const warmUp = () => {
      this.speaker ??= new Speaker();
    };
    this.volume.subscribe((level) =>
      level > 0 ? setTimeout(warmUp, WARM_UP_DELAY_MS) : this.hush(),
    );
  }

  play(clip: Clip, delayMs = 0, rate = 1, loudness = 1): void {
    if (this.volume.value > 0)
      this.speaker?.play(clip, this.volume.value * loudness, delayMs, rate);
  }

  playEffect(effect: Effect, mines: number, opened: number): void {
    const notes = effect === 'reveal' ? notesOfOpening(opened) : [];
    for (const { clip, delayMs, rate, loudness } of notes) this.play(clip, delayMs, rate, loudness);
    const clip = CLIPS[effect];
    if (clip) this.play(clip);
    if (effect === 'explosion' && mines > 1) this.play('barrage', BURST_MS);
  }

  hush(): void {
    this.speaker?.hush();
  }
}

export const sounds = new Sounds();
