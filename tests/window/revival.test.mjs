import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releaseBinary } from '../harness/build-products.mjs';
import { keys } from '../harness/gestures.mjs';
import { Profile } from '../harness/profile.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { NativeWindow } from './harness/native-window.mjs';
import { ACCESSIBLE, startScreenReader } from './harness/screen-reader.mjs';

const desktop = useDesktop();

test('when the web view dies the game comes back paused, and the log says why', async (t) => {
  const [readTree, profile] = [startScreenReader(t, desktop.env), new Profile(desktop)];
  const game = await desktop.start(releaseBinary(), [], {
    ...ACCESSIBLE,
    XDG_DATA_HOME: profile.dataHome,
  });
  t.after(() => game.stop());
  const window = await NativeWindow.find(desktop, 'Clearwater');
  await window.activate();
  const readRows = async () => (await readTree()).rows;
  await waitFor('the board', async () => (await readRows()).length === 9);
  await window.perform(keys('c', 'space'));
  await waitFor('an opening', async () => (await readTree()).spoken[0].startsWith('opened'));
  const rows = await readRows();

  process.kill(game.members().find(({ name }) => name.startsWith('WebKitWeb')).pid, 'SIGKILL');

  await waitFor('the pause', async () => (await readRows())[0][0] === 'Paused');
  await window.perform(keys('p'));
  await waitForEqual(readRows, rows);
  assert.match(profile.read('logs/clearwater.log'), /the web view died/);
});
