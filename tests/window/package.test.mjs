import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, copyFileSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { replayFixture, systemPackage } from '../harness/build-products.mjs';
import { arrowsBetween, keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { Model } from '../harness/model.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { NativeWindow } from './harness/native-window.mjs';
import { ACCESSIBLE, startScreenReader } from './harness/screen-reader.mjs';

const desktop = useDesktop();

const NOBODY = 65534;
const OFFLINE_PLAYER = [
  'unshare',
  '--net',
  'setpriv',
  `--reuid=${NOBODY}`,
  `--regid=${NOBODY}`,
  '--clear-groups',
];

function reasonNotToInstall() {
  if (spawnSync(OFFLINE_PLAYER[0], [...OFFLINE_PLAYER.slice(1), 'true']).status !== 0)
    return 'installing needs root';
  return existsSync('/usr/bin/clearwater') && 'Clearwater is already installed';
}

test('each package is under 12 MB', () => {
  for (const kind of ['deb', 'rpm']) assert.ok(statSync(systemPackage(kind)).size < 12_000_000);
});

test('the unpacked .deb holds both programs and its data, and plays a game', async (t) => {
  const root = desktop.newFolder('package');
  await desktop.run('dpkg-deb', ['--extract', systemPackage('deb'), root]);
  for (const file of [
    'metainfo/game.clearwater.minesweeper.metainfo.xml',
    'doc/clearwater/third-party-licences.txt',
  ]) {
    assert.ok(existsSync(join(root, 'usr/share', file)), file);
  }
  await desktop.run('desktop-file-validate', [
    join(root, 'usr/share/applications/Clearwater.desktop'),
  ]);
  assert.match(
    await desktop.run(join(root, 'usr/bin/clearwater-cli'), ['--version']),
    /^clearwater-cli \d/,
  );
  const depends = await desktop.run('dpkg-deb', ['--field', systemPackage('deb'), 'Depends']);
  assert.match(depends, /libwebkit2gtk-4\.1/);
  assert.match(depends, /gstreamer1\.0-plugins-good/);

  const { game } = await launchKnownGame(t, desktop, { binary: join(root, 'usr/bin/clearwater') });
  await game.waitUntilDrawn();
  await game.win();
});

test('the installed .deb plays offline for an ordinary user, opens a replay, and leaves their data', {
  skip: reasonNotToInstall(),
}, async (t) => {
  await desktop.run('dpkg', ['--install', systemPackage('deb')]);
  t.after(() => spawnSync('dpkg', ['--remove', 'clearwater']));
  // The screen still names the accessibility bus of the test before, which is root's.
  await desktop.run('xprop', ['-root', '-remove', 'AT_SPI_BUS']);
  const home = desktop.newFolder('player');
  chmodSync(desktop.home, 0o711);
  chownSync(home, NOBODY, NOBODY);
  const env = {
    ...ACCESSIBLE,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/bus`,
  };
  const start = (...command) =>
    desktop.start(OFFLINE_PLAYER[0], [...OFFLINE_PLAYER.slice(1), ...command], env);
  await (
    await start(
      'dbus-daemon',
      '--session',
      '--print-address',
      `--address=${env.DBUS_SESSION_BUS_ADDRESS}`,
    )
  ).firstLine();
  const readTree = startScreenReader(t, { ...desktop.env, ...env }, OFFLINE_PLAYER);

  const model = new Model('9x9/10');
  const game = await start('/usr/bin/clearwater', ...model.args);
  const window = await NativeWindow.find(desktop, 'Clearwater');
  await window.activate();
  await waitFor('the board', async () => (await readTree()).rows.length === 9);
  const cells = [model.start, ...model.playToWin()];
  await window.perform(
    keys('c'),
    cells.slice(1).map((cell, order) => [arrowsBetween(cells[order], cell), keys('space')]),
  );
  await waitFor('the win', async () => (await readTree()).spoken[0].startsWith('All clear'));

  copyFileSync(replayFixture('game.avf'), join(home, 'my game.AVF'));
  await start('gio', 'open', join(home, 'my game.AVF'));
  await waitFor('the replay', async () => (await readTree()).names.includes('Play from here'));

  await window.close();
  assert.equal(await game.exitCode(), 0);
  await desktop.run('dpkg', ['--purge', 'clearwater']);
  assert.ok(!existsSync('/usr/bin/clearwater'));
  assert.ok(existsSync(join(home, '.local/share/game.clearwater.minesweeper/history.db')));
});
