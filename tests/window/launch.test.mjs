import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { releaseBinary } from './harness/build-products.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { launchKnownGame } from './harness/known-game.mjs';
import { Model } from './harness/model.mjs';
import { NativeWindow } from './harness/native-window.mjs';
import { waitFor } from './harness/wait.mjs';

const desktop = useDesktop();

const BAD_ARGUMENTS = [
  ['--no-such-option'],
  ['--board', 'large'],
  ['--board', '1001x9/10'],
  ['--board', '9x9/81'],
  ['--board', '9x9/10', '--seed', 'seven'],
  ['--board', '9x9/10', '--seed', '7', '--start', '9,0'],
];

for (const args of BAD_ARGUMENTS) {
  test(`${args.join(' ')} is refused with a message`, async (t) => {
    const program = await desktop.start(releaseBinary(), args);
    t.after(() => program.stop());

    assert.equal(await program.exitCode(), 2);
    assert.notEqual(program.stderr.trim(), '');
  });
}

test('a seed gives its board from the centre, whatever the saved settings', async (t) => {
  const settings = { firstClickOpening: false, board: { width: 8, height: 8, mines: 10 } };

  const app = await launch(t, desktop, { settings, args: ['--board', '30x16/99', '--seed', '7'] });

  await app.waitForCounters(new Model('30x16/99').counters());
});

test('a second launch exits and focuses the first window', async (t) => {
  const { app, game } = await launchKnownGame(t, desktop);
  await NativeWindow.openAnother(t, desktop);

  const second = await desktop.start(releaseBinary(), [], { XDG_DATA_HOME: app.profile.dataHome });
  t.after(() => second.stop());

  assert.equal(await second.exitCode(), 0);
  await waitFor('the first window to get the focus', () => app.window.hasFocus());
  await game.waitForModel();
});
