import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { centreOf } from '../harness/rect.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

test('a board that cannot be made is not dealt, and Classic is offered', async (t) => {
  const app = await browser.launch(t, { args: ['--board', '9x2/1', '--no-guess'] });
  await app.window.perform(centreOf(await app.page.rect('#board-frame')), click());
  await waitFor('the refusal', () => app.page.has('dialog[open]'));
  assert.deepEqual(await app.counters(), { minesLeft: 1, unopened: 18 });

  await app.closeDialog('Play it as Classic');

  await app.waitForChoice('Custom Classic');
  await waitFor('an opening', async () => (await app.counters()).unopened < 18);
});

test('the mode and grade survive a restart', async (t) => {
  const app = await browser.launch(t);
  await app.pick({ grade: 'pairs' });
  await app.waitForChoice('Beginner No-guess · Pairs');
  await app.pick({ mode: 'fair' });
  await app.waitForChoice('Beginner Fair');

  await app.restart();

  await app.waitForChoice('Beginner Fair');
  await app.pick({ mode: 'noGuess' });
  await app.waitForChoice('Beginner No-guess · Pairs');
});

test('Deep is chosen beside the grades, and is remembered', async (t) => {
  const app = await browser.launch(t);
  await app.pick({ grade: 'deep' });

  await app.restart();

  await app.waitForChoice('Beginner No-guess · Deep');
  await app.window.perform(centreOf(await app.page.rect('#board-frame')), click());
  await waitFor('an opening', async () => (await app.counters()).unopened < 81);
});

test('choices in the picker cost no game until Start', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await game.open(model.coveredClues()[0]);
  await app.waitForChoice('Beginner Classic');

  await app.openPicker({ level: 'expert', mode: 'fair' });
  await app.closeDialog();
  await app.waitForPaused(false);

  await game.confirmNothingElseHappened();
});

test('after a lesson, a custom board too large for Fair is still refused', async (t) => {
  const app = await browser.launch(t, { settings: { mode: 'fair' } });
  await app.goTo('Learn');
  await app.closeDialog('1-2');
  await app.openPicker({ level: 'custom' });
  await app.fillIn('width', 200);
  await app.fillIn('height', 200);

  await app.window.perform(keys('Return'));

  await app.waitForText('dialog[open]', /A Fair board has at most/);
  await app.restart();
  await app.waitForChoice('Beginner Fair');
});
