import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { debianPackage } from './harness/build-products.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { launchKnownGame } from './harness/known-game.mjs';

const desktop = useDesktop();

async function unpack() {
  const root = desktop.newFolder('package');
  await desktop.run('dpkg-deb', ['--extract', debianPackage(), root]);
  return root;
}

test('the .deb plays a game away from the checkout', async (t) => {
  const binary = join(await unpack(), 'usr/bin/clearwater');
  const { game } = await launchKnownGame(t, desktop, { binary });

  await game.waitUntilDrawn();
  await game.win();
});

test('the .deb puts the game in the menu', async () => {
  const folder = join(await unpack(), 'usr/share/applications');
  const entry = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');

  assert.match(entry, /^Exec=clearwater\b/m);
  assert.match(entry, /^Categories=.*\bGame\b/m);
});

test('the .deb depends on the web view and on what plays sound', async () => {
  const depends = await desktop.run('dpkg-deb', ['--field', debianPackage(), 'Depends']);

  assert.match(depends, /libwebkit2gtk-4\.1/);
  assert.match(depends, /gstreamer1\.0-plugins-good/);
});
