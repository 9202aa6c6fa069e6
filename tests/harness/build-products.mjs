import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const TARGET = resolve(CHECKOUT, process.env.CARGO_TARGET_DIR ?? 'target');

const EXE = process.platform === 'win32' ? '.exe' : '';

/** Apart from `dist`, which a build of the game may be reading. */
export const BROWSER_BUNDLE = join(TARGET, 'browser-bundle');

function built(path, script = 'bundle') {
  assert.ok(existsSync(path), `${path} is missing: run \`npm run ${script}\``);
  return resolve(path);
}

function newest(paths) {
  return paths.filter(existsSync).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

export function hostBinary() {
  return built(join(TARGET, `debug/clearwater-test-host${EXE}`), 'build:browser-tests');
}

export function releaseBinary() {
  return built(process.env.CLEARWATER_BIN ?? join(TARGET, 'release/clearwater'));
}

/** The newest one, since packages of earlier versions stay in the folder. */
export function systemPackage(kind) {
  const folder = built(join(TARGET, 'release/bundle', kind));
  const names = readdirSync(folder).filter((name) => name.endsWith(`.${kind}`));
  assert.ok(names.length > 0, `${folder} holds no .${kind}`);
  return newest(names.map((name) => join(folder, name)));
}

/** Where test `t` leaves a picture of its failure. */
export function screenshotPath(suite, t) {
  mkdirSync(join(TARGET, suite), { recursive: true });
  return join(TARGET, suite, `${t.name.replace(/\W+/g, '-')}.png`);
}

export function replayFixture(name) {
  return join(CHECKOUT, 'src-tauri/crates/replay/tests/fixtures', name);
}

export function releaseCli() {
  return built(join(TARGET, 'release/clearwater-cli'));
}

/** Runs `clearwater-cli --json`, from whichever build is newer, and returns its lines. */
export function runCli(args, input) {
  const builds = ['debug', 'release'].map((kind) => join(TARGET, kind, `clearwater-cli${EXE}`));
  const cli = newest(builds) ?? releaseCli();
  const output = execFileSync(cli, ['--json', ...args], { input, maxBuffer: 2 ** 28 });
  return String(output).trim().split('\n').map(JSON.parse);
}
