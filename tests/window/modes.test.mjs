import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { runCli } from './harness/build-products.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { click } from './harness/gestures.mjs';
import { BEGINNER, EXPERT, launchKnownGame } from './harness/known-game.mjs';
import { centreOf } from './harness/rect.mjs';
import { waitFor, waitForEqual } from './harness/wait.mjs';

const desktop = useDesktop();

test('the window deals the command line’s no-guess board, and ends with its grade', async (t) => {
  const args = ['--grade', 'chains'];
  const [known] = runCli('generate', '--board', BEGINNER, '--seed', '5', '--start', '0,2', ...args);
  const { app, game } = await launchKnownGame(t, desktop, { known, args });

  await game.win();

  assert.match(await app.page.text('#result'), /Chains/);
});

test('a board that cannot be made is not dealt, and Classic is offered', async (t) => {
  const app = await launch(t, desktop, { args: ['--board', '9x2/1', '--no-guess'] });
  await app.window.perform(centreOf(await app.page.rect('#board-frame')), click());
  await waitFor('the refusal', () => app.page.has('dialog[open]'));
  assert.deepEqual(await app.counters(), { minesLeft: 1, unopened: 18 });

  await app.closeDialog('Play it as Classic');

  await waitForEqual(() => app.pressedButtons(), ['Custom', 'Classic']);
  await waitFor('an opening', async () => (await app.counters()).unopened < 18);
});

test('in Fair a needless guess is a mine, even where the deal had none', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop, { board: EXPERT, args: ['--fair'] });

  await game.lose(model.coveredSafeCells()[0]);
});

test('the mode and grade survive a restart', async (t) => {
  const first = await launch(t, desktop);
  await first.openDialog('Settings');
  await first.clickOn('input[name="grade"][value="pairs"]');
  await first.closeDialog();
  await waitForEqual(() => first.pressedButtons(), ['Beginner', 'No-guess · Pairs']);
  await first.clickButton('Fair');
  await waitForEqual(() => first.pressedButtons(), ['Beginner', 'Fair']);
  await first.quit();

  const second = await launch(t, desktop, { profile: first.profile });

  await waitForEqual(() => second.pressedButtons(), ['Beginner', 'Fair']);
  await second.clickButton('No-guess');
  await waitForEqual(() => second.pressedButtons(), ['Beginner', 'No-guess · Pairs']);
});
