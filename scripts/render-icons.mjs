// Renders images/logo.svg to the app icons in images/icons/.
import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const ICONS = join(ROOT, 'images', 'icons');

// Our name for each icon, and Tauri's. Its mobile and store icons are left behind.
const WANTED = {
  '32x32.png': '32x32.png',
  '128x128.png': '128x128.png',
  '256x256.png': '128x128@2x.png',
  'icon.png': 'icon.png',
  'icon.ico': 'icon.ico',
  'icon.icns': 'icon.icns',
};

const rendered = mkdtempSync(join(tmpdir(), 'clearwater-icons-'));
try {
  // Through a shell, because npx is a batch file on Windows.
  execSync(`npx tauri icon images/logo.svg --output "${rendered}"`, {
    cwd: ROOT,
    stdio: 'inherit',
  });
  mkdirSync(ICONS, { recursive: true });
  for (const [name, source] of Object.entries(WANTED)) {
    copyFileSync(join(rendered, source), join(ICONS, name));
  }
} finally {
  rmSync(rendered, { recursive: true, force: true });
}
