// Builds what the browser tests run: the host, the command line, and the interface as it ships.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { BROWSER_BUNDLE, CHECKOUT } from '../../harness/build-products.mjs';

execFileSync('cargo', ['build', '-p', 'clearwater-test-host', '-p', 'clearwater-cli'], {
  cwd: CHECKOUT,
  stdio: 'inherit',
});
await build({
  configFile: join(CHECKOUT, 'vite.config.ts'),
  root: join(CHECKOUT, 'ui'),
  logLevel: 'warn',
  build: { outDir: BROWSER_BUNDLE },
});
