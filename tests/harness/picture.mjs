import assert from 'node:assert/strict';

const CHANNELS = 3;
// Smaller steps in a channel come from smoothing, and nobody would see them.
const VISIBLE_STEP = 12;

/** Pixels read from the screen: what a player would see, whatever the page claims. */
export class Picture {
  #rgb;

  constructor(rgb) {
    this.#rgb = rgb;
  }

  /** The share of pixels, from 0 to 1, that differ visibly. */
  differenceFrom(other) {
    assert.equal(this.#rgb.length, other.#rgb.length, 'the pictures differ in size');
    const differs = (at) => Math.abs(this.#rgb[at] - other.#rgb[at]) > VISIBLE_STEP;
    let changed = 0;
    for (let at = 0; at < this.#rgb.length; at += CHANNELS) {
      if (differs(at) || differs(at + 1) || differs(at + 2)) changed += 1;
    }
    return changed / (this.#rgb.length / CHANNELS);
  }

  looksLike(other) {
    return this.differenceFrom(other) < 0.01;
  }
}
