import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickCells, shownRows } from '../harness/fresh-game.mjs';
import { click, keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

test('a hint tells more at each press, and makes the game practice', async (t) => {
  const app = await browser.launch(t);
  await clickCells(app, [{ x: 4, y: 4 }], 9);
  await waitFor('an opening', async () => (await app.counters()).unopened < 81);
  assert.equal(await app.page.has('#practice'), false);

  for (const page of [/There is a safe move/, /Look at/, /This \d|ringed|framed/]) {
    await app.window.perform(keys('h'));
    await app.waitForText('#explanation p', page);
  }

  assert.ok(await app.page.has('#annotations'));
  assert.ok(await app.page.has('#practice'));
});

for (const width of [640, 1040, 1366]) {
  test(`a second click on Hint turns the page, ${width} wide`, async (t) => {
    const { app } = await launchKnownGame(t, browser, { size: { width, height: 690 } });
    const rectsOf = (...selectors) => Promise.all(selectors.map((each) => app.page.rect(each)));
    const before = await rectsOf('#hint-button', '#flag-switch', '#menu-button');

    await app.clickButton('Hint');
    await app.waitForText('#explanation small', /^1 of/);
    await app.window.perform(click());

    await app.waitForText('#explanation small', /^2 of/);
    const after = await rectsOf('#next-page', '#flag-switch', '#menu-button');
    const edges = ({ x, y, width }) => [x, y, width].map(Math.round);
    assert.deepEqual(after.map(edges), before.map(edges));
  });
}

test('a loss gets a verdict, a proof on the board before it, and a take-back', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await game.open(model.coveredClues()[0]);
  const before = await waitFor('the grid', async () => {
    const rows = await shownRows(app);
    return rows.join('').split('.').length - 1 === model.counters().unopened && rows;
  });
  const counters = model.counters();
  await game.lose(model.cells[4]);
  await waitForEqual(() => app.page.attribute('.verdict', 'data-verdict'), 'provableMine');

  await app.clickButton('Show why');
  await waitForEqual(() => shownRows(app), before);
  await app.waitForText('#explanation p', /You opened the cell ringed in red/);
  await app.waitForCounters(counters);
  await app.clickButton('Close');
  await app.clickButton('Take back');

  await waitForEqual(() => app.page.has('#result'), false);
  await game.win();
  await app.clickButton('Review');
  await app.waitForText('[data-total="blunder"] dd', /^0$/);
});
