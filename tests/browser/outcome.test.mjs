import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testDrawingOfLoss } from '../both/drawing.mjs';
import { EXPERT, launchKnownGame } from '../harness/known-game.mjs';
import { overlap } from '../harness/rect.mjs';
import { eventually } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

testDrawingOfLoss(browser);

test('opening every safe cell wins, and the mines are then flagged', async (t) => {
  const { app, game } = await launchKnownGame(t, browser);
  assert.equal(await app.page.text('#timer'), '00:00:00');
  assert.equal(await app.page.has('#result'), false);

  await game.win();

  await app.waitForCounters({ minesLeft: 0, unopened: 10 });
  assert.match(await app.page.text('#result'), /\d\.\d{3}(?!\d)/);
});

test('opening a mine loses, and "Play again" starts afresh', async (t) => {
  const { app, game } = await launchKnownGame(t, browser, { board: EXPERT });

  await game.lose();

  await game.waitForModel();
  await eventually(async () => {
    const covers = overlap(await app.page.rect('#result'), await app.page.rect('#board-frame'));
    assert.equal(covers, false, 'the result covers the board');
  });

  await app.clickButton('Play again');

  await app.waitForCounters({ minesLeft: 99, unopened: 480 });
  assert.equal(await app.page.has('#result'), false);
});

test('"Retry this board" covers the same mines again', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await game.flag(model.unflaggedMines()[0]);
  await game.lose();

  await game.retry();

  assert.equal(await app.page.has('#result'), false);
  assert.equal(await app.page.text('#timer'), '00:00:00');
  await game.win();
});

test('the clock runs from the first move, and "New game" resets it', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await app.host.pass(5000);
  await game.open(model.coveredClues()[0]);
  await app.host.pass(61_000);
  await app.waitForText('#timer', /^00:01:01$/);

  await app.clickButton('New game');

  await app.waitForCounters({ minesLeft: 10, unopened: 81 });
  assert.equal(await app.page.text('#timer'), '00:00:00');
});
