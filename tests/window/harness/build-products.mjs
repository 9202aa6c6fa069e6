import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const TARGET = resolve(CHECKOUT, process.env.CARGO_TARGET_DIR ?? 'target');

function built(path) {
  assert.ok(existsSync(path), `${path} is missing: run \`npm run bundle\``);
  return resolve(path);
}

export function releaseBinary() {
  return built(process.env.CLEARWATER_BIN ?? join(TARGET, 'release/clearwater'));
}

/** The newest one, since packages of earlier versions stay in the folder. */
export function systemPackage(kind) {
  const folder = built(join(TARGET, 'release/bundle', kind));
  const [newest] = readdirSync(folder)
    .filter((name) => name.endsWith(`.${kind}`))
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  assert.ok(newest, `${folder} holds no .${kind}`);
  return newest;
}

export function screenshotFolder() {
  return join(TARGET, 'window-tests');
}

export function replayFixture(name) {
  return join(CHECKOUT, 'src-tauri/crates/replay/tests/fixtures', name);
}

export function cliBinary() {
  return built(join(TARGET, 'release/clearwater-cli'));
}

/** Runs `clearwater-cli --json` and returns its lines. */
export function runCli(...args) {
  const output = execFileSync(cliBinary(), ['--json', ...args], { maxBuffer: 2 ** 28 });
  return String(output).trim().split('\n').map(JSON.parse);
}
