import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

function isAnnotated(app) {
  return app.page.evaluate(() => {
    const canvas = document.querySelector('#annotations');
    const picture = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return Boolean(picture?.data.some(Boolean));
  });
}

test('showing the odds closes a hint that would hide them', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await game.open(model.coveredClues()[0]);
  for (const page of [/There is a safe move/, /Look at/]) {
    await app.window.perform(keys('h'));
    await app.waitForText('#explanation p', page);
  }

  await app.window.perform(keys('o'));

  await waitForEqual(() => app.page.has('#explanation'), false);
  await waitFor('the odds', () => isAnnotated(app));
  await app.waitForText('#odds-caption', /^Other cells: \d+%$/);
  await app.window.perform(keys('o'));
  await waitForEqual(() => isAnnotated(app), false);
});

test('an empty analysis board shows no odds', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Analysis board');
  await waitFor('the answer', () => app.page.has('#annotations'));
  assert.equal(await isAnnotated(app), false);
});
