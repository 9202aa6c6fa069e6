import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickCells, safeCells, shownRows } from '../harness/fresh-game.mjs';
import { click, keys, RIGHT } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

test('a hint tells more at each press, and makes the game practice', async (t) => {
  const app = await browser.launch(t);
  await clickCells(app, [{ x: 4, y: 4 }], 9);
  await waitFor('an opening', async () => (await app.counters()).unopened < 81);
  assert.equal(await app.page.has('#practice'), false);

  for (const page of [
    /There is a safe move/,
    /Look at/,
    /This \d|ringed|mines? (is|are) left|Suppose/,
  ]) {
    await app.window.perform(keys('h'));
    await app.waitForText('#explanation p', page);
  }

  assert.ok(await app.page.has('#annotations'));
  assert.ok(await app.page.has('#practice'));
});

test('a loss gets a verdict, a proof on the board before it, and a take-back', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await game.open(model.coveredClues()[0]);
  const before = await waitFor('the grid', async () => {
    const rows = await shownRows(app);
    return rows.join('').split('.').length - 1 === model.counters().unopened && rows;
  });
  await game.lose(model.cells[4]);
  await waitForEqual(() => app.page.attribute('.verdict', 'data-verdict'), 'provableMine');

  await app.clickButton('Show why');
  await waitForEqual(() => shownRows(app), before);
  await app.clickButton('Close');
  await app.clickButton('Take the move back');

  await waitForEqual(() => app.page.has('#result'), false);
  await game.win();
  await app.openDialog('Review');
  await app.waitForText('[data-total="blunder"] dd', /^0$/);
});

test('the tutorial is offered once, turns a guess down, and can be won', async (t) => {
  const app = await browser.launch(t);
  await app.clickButton('Take the one-minute tutorial');
  await app.waitForText('#exercise', /Mines hide/);
  const play = async (x, y, next) => {
    await clickCells(app, [{ x, y }], 7);
    await app.waitForText('#exercise', next);
  };
  await play(0, 0, /Right-click/);
  await play(3, 3, /could be a mine/);
  await app.window.perform(click(RIGHT));
  await app.waitForText('#exercise', /touches your flag/);
  await play(3, 4, /chord/);
  await play(3, 4, /by yourself/);
  await waitFor('the win', async () => {
    await clickCells(app, safeCells(await shownRows(app), 3), 7);
    return /All clear/.test(await app.page.text('#exercise'));
  });

  await app.clickButton('Play a game');
  await app.waitForCounters({ minesLeft: 10, unopened: 81 });
  assert.equal(await app.page.has('.offer'), false);
});

test('a solved drill is counted under its pattern', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Learn');
  await app.clickButton('Drills');
  await app.closeDialog('Practise 1-2-1');
  const rows = await waitFor('the drill', async () => {
    const rows = await shownRows(app);
    return rows.join('').length === 48 && rows;
  });

  await clickCells(app, safeCells(rows, 9).slice(0, 1), rows[0].length);

  await app.waitForText('#exercise', /Right! That was: 1-2-1/);
  await app.goTo('Learn');
  await app.clickButton('Drills');
  await app.waitForText('[data-pattern="oneTwoOne"]', /1 of 1/);
});
