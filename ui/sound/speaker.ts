// Plays clips through Web Audio. `new Audio(url)` cannot read a release build's bundled files.

import applause from '../../audio/applause.wav';
import barrage from '../../audio/barrage.wav';
import explosion from '../../audio/explosion.wav';
import flag from '../../audio/flag.wav';
import open from '../../audio/open.wav';
import wave from '../../audio/wave.wav';

const URLS = { applause, barrage, explosion, flag, open, wave };
export type Clip = keyof typeof URLS;

/** A running context costs CPU even when it is silent. */
const SLEEP_AFTER_MS = 700;
/** With no sound device no clip ever ends, and they would pile up. */
const MOST_VOICES = 24;

export class Speaker {
  private readonly context = new AudioContext();
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly playing = new Set<AudioBufferSourceNode>();
  private sleep: number | undefined;
  private isAwake = false;

  constructor() {
    this.sleepSoon();
    for (const [clip, url] of Object.entries(URLS)) {
      // Without a decoder this never settles, so nothing waits for it.
      this.load(clip, url).catch((error) => console.warn(`No ${clip} sound:`, error));
    }
  }

  /** `volume` runs from 0 to 1. A clip that has not loaded is skipped. */
  play(clip: Clip, volume: number, delayMs = 0, playbackRate = 1): void {
    const { context } = this;
    const buffer = this.buffers.get(clip);
    if (!buffer || this.playing.size >= MOST_VOICES) return;
    this.wake();
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    // Squared, because loudness is heard on a curve.
    const gain = new GainNode(context, { gain: volume ** 2 });
    source.connect(gain).connect(context.destination);
    source.onended = () => {
      gain.disconnect();
      this.playing.delete(source);
      if (this.playing.size === 0) this.sleepSoon();
    };
    this.playing.add(source);
    source.start(context.currentTime + delayMs / 1000);
  }

  hush(): void {
    for (const source of this.playing) source.stop();
  }

  private async load(clip: string, url: string): Promise<void> {
    const file = await (await fetch(url)).arrayBuffer();
    this.buffers.set(clip, await this.context.decodeAudioData(file));
  }

  private wake(): void {
    clearTimeout(this.sleep);
    // Asking again while WebKit is still resuming blocks the page for several frames.
    if (this.isAwake) return;
    this.isAwake = true;
    this.context.resume().catch((error) => console.warn('No sound device:', error));
  }

  private sleepSoon(): void {
    clearTimeout(this.sleep);
    this.sleep = window.setTimeout(() => {
      this.isAwake = false;
      this.context.suspend();
    }, SLEEP_AFTER_MS);
  }
}
