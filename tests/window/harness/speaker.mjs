import { eventually, waitFor } from '../../harness/wait.mjs';

const RATE = 8000;
const BLOCK_SECONDS = 0.02;
const BLOCK_BYTES = RATE * BLOCK_SECONDS * 2;
const AUDIBLE_AMPLITUDE = 100;

/** A PulseAudio null sink, and a recording of everything played on it. */
export class Speaker {
  #recorder;
  #forgottenBlocks = 0;

  /** Call this before launching the game, which looks for a sound device only once. */
  static async plugIn(t, desktop) {
    const server = await desktop.start('pulseaudio', [
      '-n',
      '--exit-idle-time=-1',
      '--use-pid-file=no',
      // With rewinds, the monitor misses the start of each sound.
      '--load=module-null-sink sink_name=speaker norewinds=1',
      `--load=module-native-protocol-unix socket=${desktop.soundSocket}`,
    ]);
    t.after(() => server.stop());
    await eventually(() => desktop.run('pactl', ['info']));

    const format = ['--format=s16le', '--channels=1', `--rate=${RATE}`, '--latency-msec=50'];
    const recorder = await desktop.start('parec', ['--device=speaker.monitor', ...format]);
    t.after(() => recorder.stop());
    await waitFor('the recording to begin', () => recorder.stdout.length > 0);
    return new Speaker(recorder);
  }

  constructor(recorder) {
    this.#recorder = recorder;
  }

  secondsOfSound() {
    return this.#audibleBlocks().filter(Boolean).length * BLOCK_SECONDS;
  }

  /** Waits until `seconds` more are recorded. */
  async listen(seconds) {
    const enough = this.#audibleBlocks().length + seconds / BLOCK_SECONDS;
    await waitFor('the recording to go on', () => this.#audibleBlocks().length >= enough);
  }

  /** Lets earlier sounds die away, then forgets them. */
  async startAfresh() {
    const quietSeconds = 0.5;
    await this.listen(quietSeconds);
    const latest = () => this.#audibleBlocks().slice(-quietSeconds / BLOCK_SECONDS);
    await waitFor('silence', () => !latest().includes(true));
    this.#forgottenBlocks += this.#audibleBlocks().length;
  }

  #audibleBlocks() {
    const samples = this.#recorder.stdout.subarray(this.#forgottenBlocks * BLOCK_BYTES);
    return Array.from({ length: Math.floor(samples.length / BLOCK_BYTES) }, (_, block) => {
      for (let at = block * BLOCK_BYTES; at < (block + 1) * BLOCK_BYTES; at += 2) {
        if (Math.abs(samples.readInt16LE(at)) >= AUDIBLE_AMPLITUDE) return true;
      }
      return false;
    });
  }
}
