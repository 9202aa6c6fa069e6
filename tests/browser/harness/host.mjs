import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { hostBinary } from '../../harness/build-products.mjs';
import { withinPatience } from '../../harness/wait.mjs';

/** A Monday, whose Daily is the smallest. */
const FIRST_LAUNCH_MS = Date.UTC(2026, 0, 5, 9);
const HOUR_MS = 3_600_000;

/** The flow's process, from `tests/host`. Emits each `line` that it prints. */
export class Host extends EventEmitter {
  #folder;
  #launches = 0;
  #child;
  #exit;
  /** Panics and logged errors, the page's among them. */
  errors = '';

  constructor(folder) {
    super();
    this.#folder = folder;
  }

  /** Every run of a test gets the same boards and dates, and each restart gets new ones. */
  start(args) {
    const launch = this.#launches++;
    const date = FIRST_LAUNCH_MS + launch * HOUR_MS;
    const system = ['--data', this.#folder, '--random', launch, '--date-ms', date];
    this.#child = spawn(hostBinary(), [...system, ...args].map(String), {
      env: { LANG: 'C.UTF-8' },
    });
    this.#exit = once(this.#child, 'close');
    createInterface(this.#child.stdout).on('line', (line) => {
      this.emit('line', line);
      const { id } = JSON.parse(line);
      if (id) this.emit(id);
    });
    this.#child.stderr.on('data', (chunk) => {
      this.errors += chunk;
    });
    this.#child.stdin.on('error', (error) => {
      this.errors += `${error}\n`;
    });
  }

  /** Returns once the game has saved and closed. */
  stop() {
    this.#child.stdin.end();
    return withinPatience('the host to exit', this.#exit);
  }

  send(request) {
    if (this.#child.stdin.writable) this.#child.stdin.write(`${JSON.stringify(request)}\n`);
  }

  /** Lets time pass. Otherwise the clock moves only by a millisecond for each command. */
  pass(ms) {
    return this.#ask({ action: 'pass', ms });
  }

  /** Moves the clock at one stroke, as sleep does. */
  jump(ms) {
    return this.#ask({ action: 'jump', ms });
  }

  leaveWindow() {
    return this.#ask({ action: 'leave' });
  }

  /** As a drop or a second launch does. */
  openFiles(...paths) {
    return this.#ask({ action: 'openFiles', paths });
  }

  /** Answers the next file dialog. */
  willChoose(...paths) {
    return this.#ask({ action: 'willChoose', paths });
  }

  #ask(request) {
    const id = randomUUID();
    this.send({ id, ...request });
    return withinPatience('the host to answer', once(this, id));
  }
}
