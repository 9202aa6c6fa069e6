// Synthesises the game's sounds into audio/. The noise is seeded, so every run writes the same
// files. Times are in seconds and frequencies in hertz.
import { mkdirSync, writeFileSync } from 'node:fs';

const AUDIO = new URL('../audio/', import.meta.url);
const RATE = 44100;
const TAU = 2 * Math.PI;

/** Returns a function that draws uniformly from [low, high), using a congruential generator. */
function seededRandom(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

function render(duration, sampleAt) {
  return Float64Array.from({ length: Math.round(duration * RATE) }, (_, i) => sampleAt(i / RATE));
}

function silence(duration) {
  return render(duration, () => 0);
}

function noise(duration, random) {
  return render(duration, () => random(-1, 1));
}

/** A sine whose frequency moves from `from` towards `to` with time constant `glide`. */
function tone(duration, from, to = from, glide = 1) {
  return render(duration, (t) =>
    Math.sin(TAU * (to * t + (from - to) * glide * (1 - Math.exp(-t / glide)))),
  );
}

/** Applies the envelope of something struck: a linear attack and an exponential decay. */
function strike(samples, attack, decay) {
  return samples.map((x, i) => x * Math.min(1, i / RATE / attack) * Math.exp(-i / RATE / decay));
}

/** A state-variable filter, which stays stable while `cutoff`, a number or a function, sweeps. */
function filter(samples, pass, cutoff, q = Math.SQRT1_2) {
  let bandState = 0;
  let lowState = 0;
  return samples.map((x, i) => {
    const frequency = typeof cutoff === 'function' ? cutoff(i / RATE) : cutoff;
    const g = Math.tan((Math.PI * frequency) / RATE);
    const high = (x - (1 / q + g) * bandState - lowState) / (1 + g / q + g * g);
    const band = g * high + bandState;
    const low = g * band + lowState;
    bandState = g * high + band;
    lowState = g * band + low;
    return { low, band, high }[pass];
  });
}

function normalise(samples, peak = 1) {
  const loudest = samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  return samples.map((x) => (x * peak) / loudest);
}

/** Adds `samples` to `track`, scaled to `peak`, from time `start`. */
function mix(track, samples, peak, start = 0) {
  const offset = Math.round(start * RATE);
  const fitting = normalise(samples, peak).subarray(0, Math.max(0, track.length - offset));
  for (let i = 0; i < fitting.length; i++) track[offset + i] += fitting[i];
}

/** Soft clipping gives the bass overtones, which are all that small speakers can play of it. */
function saturate(samples, drive) {
  return normalise(samples).map((x) => Math.tanh(x * drive));
}

/** Adds a room: many faint, dull echoes that die away over `length`. */
function reverberate(samples, length, wetness, random) {
  const wet = new Float64Array(samples.length);
  for (let echo = 0; echo < 240; echo++) {
    const delay = random(0.011, length);
    const gain = random(-1, 1) * Math.exp((-5 * delay) / length);
    const offset = Math.round(delay * RATE);
    for (let i = offset; i < wet.length; i++) wet[i] += gain * samples[i - offset];
  }
  const track = normalise(samples);
  mix(track, filter(wet, 'low', 3500), wetness);
  return track;
}

/** One detonation. A smaller `size` is shorter and higher. */
function blast(size, random) {
  const duration = 1.4 * size;
  const darkening = (t) => (260 + 3000 * Math.exp(-t / (0.11 * size))) / size;
  const crack = filter(noise(0.2, random), 'band', 2200, 0.5);
  const roar = filter(noise(duration, random), 'low', darkening);
  const thump = tone(duration, 170 / size, 46 / size, 0.07);
  const rumble = filter(noise(duration, random), 'band', 190, 0.9);
  const track = silence(duration);
  mix(track, strike(crack, 0.0005, 0.018), 0.8);
  mix(track, strike(roar, 0.003, 0.3 * size), 1);
  mix(track, strike(thump, 0.003, 0.15 * size), 0.45);
  mix(track, strike(filter(rumble, 'low', 700), 0.15, 0.45 * size), 0.35);
  return saturate(track, 3);
}

/** A bubble rises in pitch as it nears the surface. */
function bubble(frequency, decay) {
  return strike(tone(decay * 8, frequency, frequency * 2.1, decay * 3), 0.002, decay);
}

/** Water falling back into the sea. */
function addSpray(track, start, random) {
  mix(track, strike(filter(noise(1.3, random), 'band', 3200, 0.8), 0.3, 0.3), 0.06, start);
  for (let i = 0; i < 26; i++) {
    const drop = bubble(random(350, 1300), random(0.006, 0.016));
    mix(track, drop, random(0.008, 0.03), start + random(0.2, 0.95));
  }
}

/** Water drawing back over sand. */
function wave(random) {
  const track = silence(0.8);
  const wash = filter(noise(0.8, random), 'band', (t) => 600 + 2600 * t, 0.6);
  mix(track, strike(filter(wash, 'low', 4500), 0.16, 0.15), 1);
  for (let i = 0; i < 12; i++) {
    mix(
      track,
      bubble(random(500, 1400), random(0.005, 0.012)),
      random(0.05, 0.15),
      random(0.1, 0.55),
    );
  }
  return track;
}

function explosion(random) {
  const track = silence(1.4);
  mix(track, blast(1, random), 1);
  addSpray(track, 0.15, random);
  return reverberate(track, 0.7, 0.25, random);
}

function barrage(random) {
  const track = silence(1.6);
  const starts = [0, 0.11, 0.19, 0.33, 0.41, 0.55, 0.68];
  for (const start of starts) {
    mix(track, blast(random(0.4, 0.65), random), random(0.75, 1) - start / 2, start);
  }
  mix(track, blast(0.85, random), 0.65, 0.8);
  addSpray(track, 0.45, random);
  return saturate(reverberate(track, 0.7, 0.3, random), 1.3);
}

/** The air trapped between the palms rings at `pitch`, under the slap of the skin. */
function clap(pitch, random) {
  const burst = strike(noise(0.06, random), 0.0003, random(0.004, 0.008));
  const track = silence(0.06);
  mix(track, filter(burst, 'band', pitch, 3), 1);
  mix(track, filter(burst, 'band', pitch * 2.3, 1.2), 0.45);
  return track;
}

/** Each person keeps their own pace and pitch, and softens before stopping. */
function addClapper(track, start, loudness, random) {
  const pitch = random(750, 2100);
  const interval = random(0.19, 0.3);
  const stop = random(1.4, 2.4);
  for (let t = start; t < stop; t += interval * random(0.9, 1.1)) {
    const vigour = Math.min(1, 0.6 + t, 0.25 + (stop - t)) * random(0.7, 1);
    mix(track, clap(pitch * random(0.92, 1.08), random), loudness * vigour, t);
  }
}

function applause(random) {
  const track = silence(2.5);
  addClapper(track, 0, 0.9, random);
  for (let person = 1; person < 36; person++) {
    // A few stand close, so that single claps carry over the crowd.
    const loudness = person < 6 ? random(0.7, 1) : random(0.2, 0.5);
    addClapper(track, person * 0.015 + random(0, 0.05), loudness, random);
  }
  return saturate(reverberate(track, 0.6, 0.3, random), 1.4);
}

function waterDrop() {
  return bubble(520, 0.011);
}

function woodenTick(random) {
  const track = silence(0.06);
  // The modes of a wooden block are not harmonic, and the higher ones die first.
  mix(track, strike(tone(0.06, 820), 0.0006, 0.008), 1);
  mix(track, strike(tone(0.06, 1370), 0.0006, 0.005), 0.55);
  mix(track, strike(tone(0.06, 2310), 0.0006, 0.003), 0.3);
  mix(track, strike(filter(noise(0.02, random), 'band', 2600), 0.0003, 0.0015), 0.25);
  return track;
}

/** Removes subsonic drift and brings both ends to zero, so that playback never clicks. */
function master(samples) {
  const last = samples.length - 1;
  return filter(samples, 'high', 35).map((x, i) => {
    const fadeIn = Math.min(1, i / (0.0005 * RATE));
    const fadeOut = Math.sin((Math.PI / 2) * Math.min(1, (last - i) / (0.25 * last))) ** 2;
    return x * fadeIn * fadeOut;
  });
}

/** Mono 16-bit PCM. */
function encodeWav(samples, rate) {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // Format chunk size
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // Channels
  wav.writeUInt32LE(rate, 24);
  wav.writeUInt32LE(rate * 2, 28); // Bytes per second
  wav.writeUInt16LE(2, 32); // Bytes per frame
  wav.writeUInt16LE(16, 34); // Bits per sample
  wav.write('data', 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  for (const [i, x] of samples.entries()) wav.writeInt16LE(Math.round(x * 32767), 44 + i * 2);
  return wav;
}

/** Halves the sample rate, filtering first so that the treble does not alias. */
function downsample(samples) {
  return filter(filter(samples, 'low', 8000), 'low', 8000).filter((_, i) => i % 2 === 0);
}

const SOUNDS = [
  { name: 'explosion', synthesise: explosion, seed: 1, peak: 0.85 },
  { name: 'barrage', synthesise: barrage, seed: 2, peak: 0.8, halfRate: true },
  { name: 'applause', synthesise: applause, seed: 3, peak: 0.7 },
  { name: 'open', synthesise: waterDrop, seed: 4, peak: 0.2 },
  { name: 'flag', synthesise: woodenTick, seed: 5, peak: 0.25 },
  { name: 'wave', synthesise: wave, seed: 6, peak: 0.2, halfRate: true },
];

mkdirSync(AUDIO, { recursive: true });
for (const { name, synthesise, seed, peak, halfRate } of SOUNDS) {
  const sound = master(synthesise(seededRandom(seed)));
  const [samples, rate] = halfRate ? [downsample(sound), RATE / 2] : [sound, RATE];
  writeFileSync(new URL(`${name}.wav`, AUDIO), encodeWav(normalise(samples, peak), rate));
}
