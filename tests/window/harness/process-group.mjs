import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { waitFor } from '../../harness/wait.mjs';

const running = new Set();

// A group of its own does not get the terminal's Ctrl-C, so it would outlive an interrupted run.
process.on('exit', () => {
  for (const group of running) group.signal('SIGTERM');
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

/** A program and all that it starts, which can be ended together without touching anything else. */
export class ProcessGroup {
  #command;
  #child;
  #stdout = [];
  stderr = '';

  static async start(command, args, options) {
    const child = spawn(command, args, {
      ...options,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    await once(child, 'spawn');
    return new ProcessGroup(command, child);
  }

  constructor(command, child) {
    this.#command = command;
    this.#child = child;
    child.stdout.on('data', (chunk) => this.#stdout.push(chunk));
    child.stderr.on('data', (chunk) => {
      this.stderr += chunk;
    });
    running.add(this);
  }

  get pid() {
    return this.#child.pid;
  }

  /** Everything printed so far, as bytes. */
  get stdout() {
    return Buffer.concat(this.#stdout);
  }

  /** The servers used here each print one line when they are ready. */
  async firstLine() {
    const line = () => this.stdout.toString().match(/^(.*)\n/);
    await waitFor(`${this.#command} to start`, () => line() ?? this.#hasExited());
    if (!line()) throw new Error(`${this.#command} did not start:\n${this.stderr}`);
    return line()[1];
  }

  /** Waits for the program to end and for the last of its output. */
  async exitCode() {
    await waitFor(
      `${this.#command} to exit`,
      () => this.#hasExited() && this.#child.stderr.readableEnded,
    );
    return this.#child.exitCode;
  }

  /** The living processes in the group, as `{ pid, name }`. */
  members() {
    const args = ['-o', 'pid=,state=,comm=', '--sid', String(this.pid)];
    const living = execFileSync('ps', args, { encoding: 'utf8' }).matchAll(/(\d+) [^Z] (.+)/g);
    return [...living].map(([, pid, name]) => ({ pid: Number(pid), name }));
  }

  signal(signal) {
    try {
      process.kill(-this.#child.pid, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }

  async stop(signal = 'SIGTERM') {
    if (!running.delete(this)) return;
    this.signal(signal);
    await waitFor(`${this.#command} to stop`, () => this.#hasExited());
    // A descendant that left the group would otherwise hold the pipes, and so Node, open.
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
  }

  #hasExited() {
    return this.#child.exitCode !== null || this.#child.signalCode !== null;
  }
}
