import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { withinPatience } from '../../harness/wait.mjs';

const SCRIPT = readFileSync(new URL('read_tree.py', import.meta.url), 'utf8');

/** The desktop turns accessibility off for speed, and this turns it back on. */
export const ACCESSIBLE = { NO_AT_BRIDGE: undefined };

/** Returns a function that reads the accessibility tree. `wrapper` runs the reader as another user. */
export function startScreenReader(t, env, wrapper = []) {
  const [command, ...args] = [...wrapper, '/usr/bin/python3', '-c', SCRIPT];
  const reader = spawn(command, args, {
    env: { ...env, ...ACCESSIBLE },
    cwd: '/',
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  t.after(() => reader.kill());
  const lines = createInterface({ input: reader.stdout })[Symbol.asyncIterator]();
  return async () => {
    reader.stdin.write('\n');
    const tree = JSON.parse((await withinPatience('the tree', lines.next())).value);
    if (tree.error) throw new Error(tree.error);
    return tree;
  };
}
