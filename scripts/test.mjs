// Every check, quickest first, stopping at the first failure. `npm test` runs set-up before this.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const GENERATED_TYPES = 'ui/backend/generated';
const WINDOW_TESTS = 'tests/window';

function fail(message) {
  console.error(`\nFAILED: ${message}`);
  process.exit(1);
}

function run(command) {
  console.log(`\n$ ${command}`);
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) fail(command);
}

function runNpmTool(command) {
  run(`npx --no -- ${command}`);
}

function readFolder(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = names.map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
  return new Map(files.map((path) => [path, readFileSync(path, 'utf8')]));
}

/** `cargo test` rewrites the types; a change means that `tsc` has just checked stale ones. */
function runRustTests() {
  const before = readFolder(GENERATED_TYPES);
  run('cargo test --workspace');
  const stale = [...readFolder(GENERATED_TYPES)]
    .filter(([path, text]) => before.get(path) !== text)
    .map(([path]) => path);
  if (stale.length > 0) {
    fail(`these types were stale and are now rewritten; commit them:\n${stale.join('\n')}`);
  }
}

function runWindowTests() {
  const files = readdirSync(WINDOW_TESTS)
    .filter((name) => name.endsWith('.test.mjs'))
    .map((name) => join(WINDOW_TESTS, name));
  run(`node --test --test-concurrency=1 --test-reporter=spec ${files.join(' ')}`);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
run('cargo fmt --all --check');
runNpmTool('biome ci');
runNpmTool('tsc');
runNpmTool('vitest run --root . --dir tests/ui');
run('cargo clippy --workspace --all-targets -- -D warnings');
runRustTests();
if (process.platform === 'linux') {
  runNpmTool('tauri build');
  runWindowTests();
} else {
  runNpmTool('tauri build --no-bundle');
  console.log('\nSKIPPED: the packages and the window tests, which need Linux.');
}
