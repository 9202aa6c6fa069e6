import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replayFixture } from '../harness/build-products.mjs';
import { keys } from '../harness/gestures.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const TIMELINE = '#replay [name="timeline"]';
const SPEED = '#replay [name="speed"]';

async function launchStoppedReplay(t) {
  const app = await browser.launch(t, { args: [replayFixture('game.avf')] });
  await app.clickButton('Next move');
  await app.findButton('Play');
  return app;
}

async function assertKeysStep(app) {
  const time = () => app.page.property(TIMELINE, 'valueAsNumber');
  const before = await time();
  await app.window.perform(keys('period'));
  const after = await waitFor('a step forward', async () => (await time()) > before && time());
  await app.window.perform(keys('comma'));
  await waitFor('a step back', async () => (await time()) < after);
}

test('the bar names a replay, whose figures wait behind Details', async (t) => {
  const app = await launchStoppedReplay(t);
  await app.waitForChoice('Replay');
  assert.equal(await app.page.has('#replay .figures'), false);

  await app.clickButton('Details');

  await app.waitForText('#replay .figures', /3BV/);
});

test('a review leaves the board half of the smallest window, with the largest text', async (t) => {
  const app = await browser.launch(t, {
    args: [replayFixture('game.avf')],
    size: { width: 640, height: 480 },
    settings: { textSize: 200 },
  });

  await app.clickButton('Review');

  await waitFor('the review', () => app.page.has('#review'));
  const { width, height } = await app.page.rect('#board');
  assert.ok(width >= 320 && height >= 240, `${width}x${height}`);
});

test('the replay keys work after a seek', async (t) => {
  const app = await launchStoppedReplay(t);

  await app.clickOn(TIMELINE);

  await assertKeysStep(app);
});

test('the replay keys work after a change of speed', async (t) => {
  const app = await launchStoppedReplay(t);

  await app.tab.focus(SPEED);
  await app.tab.selectOption(SPEED, '2');

  await assertKeysStep(app);
});

test('playing on from a replay leaves the player’s choices alone', async (t) => {
  const app = await browser.launch(t);
  await app.pick({ level: 'evil' });
  await app.waitForCounters({ minesLeft: 130, unopened: 600 });
  await app.host.openFiles(replayFixture('game.avf'));
  await app.clickButton('Next move');

  await app.clickButton('Play from here');

  await waitFor('the practice mark', () => app.page.has('#practice'));
  await app.waitForChoice('8×8 Classic');
  await app.clickButton('New game');
  await app.waitForChoice('Evil No-guess');
  await app.waitForCounters({ minesLeft: 130, unopened: 600 });
});
