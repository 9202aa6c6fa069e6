import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { releaseBinary } from '../harness/build-products.mjs';
import { keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { Profile } from '../harness/profile.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { NativeWindow } from './harness/native-window.mjs';

const desktop = useDesktop();

test('with no display the game says so in one sentence', async () => {
  const program = await desktop.start(releaseBinary(), [], { DISPLAY: undefined });

  assert.equal(await program.exitCode(), 1);
  assert.match(program.stderr, /^Clearwater [^\n]*display[^\n]*\.\n$/);
});

test('with no D-Bus a second launch says that Clearwater is already running', async (t) => {
  const env = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(desktop.home, 'no-bus')}` };
  const { app, game } = await launchKnownGame(t, desktop, { env });

  const sameFolder = { ...env, XDG_DATA_HOME: app.profile.dataHome };
  const second = await desktop.start(releaseBinary(), [], sameFolder);
  t.after(() => second.stop());

  const dialog = await NativeWindow.find(desktop, 'Clearwater', second.pid);
  assert.deepEqual(
    second.members().filter(({ name }) => name.startsWith('WebKit')),
    [],
  );
  await dialog.activate();
  await dialog.perform(keys('Escape'));
  assert.equal(await second.exitCode(), 1);
  assert.match(second.stderr, /^Clearwater .*already running\.$/m);
  await app.window.activate();
  await game.win();
});

test('after SIGTERM, history.db alone is the whole history', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.win();
  await game.retry();
  await game.open(model.coveredClues()[0]);
  const findGame = () => app.processes.members().find(({ name }) => name === 'clearwater');

  process.kill(findGame().pid, 'SIGTERM');
  await waitFor('the game to exit', () => !findGame());

  const profile = new Profile(desktop);
  copyFileSync(join(app.profile.folder, 'history.db'), join(profile.folder, 'history.db'));
  assert.deepEqual(profile.query('SELECT outcome FROM games ORDER BY id'), [['won'], [null]]);
});
