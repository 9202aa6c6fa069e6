import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winByLogic } from '../harness/fresh-game.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

test('after a win, home drops the tutorial and leads from the best time to its statistics', async (t) => {
  const app = await browser.launch(t);
  await app.clickOn('#home-button');
  await app.waitForText('#home', /9×9, 10 mines · Basic.*Tutorial/);
  await app.closeDialog();
  await winByLogic(app, 10);

  await app.clickOn('#home-button');
  await app.waitForText('.bests', /Beginner/);
  assert.doesNotMatch(await app.page.text('#home'), /Tutorial/);
  await app.clickOn('.bests button');

  await app.waitForText('.podium', /Best time\d+\.\d{3} s/);
});

test('before any game, home and the statistics say what to do', async (t) => {
  const app = await browser.launch(t);
  await app.clickOn('#home-button');
  await app.waitForText('#home .streak', /^Or pick a day/);

  await app.clickButton('Statistics');

  await app.waitForText('.empty', /your first win sets a record/);
  assert.equal(await app.page.has('select[name="kind"]'), false);
  await app.closeDialog('Go to the board');
});
