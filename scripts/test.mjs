// Every check, quickest first, stopping at the first failure. `npm test` runs set-up before this.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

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

function runNodeTests(folder, filesAtOnce) {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.test.mjs'))
    .map((name) => join(folder, name));
  run(`node --test --test-concurrency=${filesAtOnce} --test-reporter=spec ${files.join(' ')}`);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
run('cargo fmt --all --check');
runNpmTool('biome ci');
runNpmTool('tsc');
runNpmTool('vitest run --root . --dir tests/ui');
run('cargo clippy --workspace --all-targets -- -D warnings');
run('cargo test --workspace');
if (process.platform === 'linux') {
  run('npm run build:browser-tests');
  runNodeTests('tests/browser', availableParallelism());
  runNpmTool('tauri build');
  // These run in real time, so they get the machine to themselves.
  runNodeTests('tests/window', 1);
} else {
  runNpmTool('tauri build --no-bundle');
  console.log('\nSKIPPED: the packages and the browser and window tests, which need Linux.');
}
