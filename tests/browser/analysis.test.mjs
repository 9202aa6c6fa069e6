import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickCells, shownRows } from '../harness/fresh-game.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

test('the analysis board finds a contradiction, and proves a cell', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Analysis board');
  await app.clickButton('4');
  await clickCells(app, [{ x: 0, y: 0 }], 9);
  await app.waitForText('#position', /Impossible: the marked number has too little room/);

  await app.clickButton('3');
  await clickCells(app, [{ x: 0, y: 0 }], 9);
  await app.waitForText('#position', /Click to draw/);
  await app.clickButton('Ask why');
  await clickCells(app, [{ x: 1, y: 1 }], 9);

  await app.waitForText('#explanation', /This 3 needs 3 mines and has just 3 cells left/);
});

test('opening the analysis board keeps a wide position whole', async (t) => {
  const app = await browser.launch(t);
  await app.window.paste(['30x8x20', ...Array(8).fill(`${'H'.repeat(29)}1`)].join('\n'));
  await waitFor('the position', () => app.page.has('#position'));
  await app.waitForCounters({ minesLeft: 20, unopened: 232 });

  await app.goTo('Analysis board');

  await app.settle();
  assert.deepEqual(await app.counters(), { minesLeft: 20, unopened: 232 });
  assert.equal(await app.page.property('#position [name="width"]', 'value'), '30');
});

test('a drawing is still there after a game and a restart', async (t) => {
  const app = await browser.launch(t);
  const waitForCorner = (tile) => waitForEqual(async () => (await shownRows(app))[0][0], tile);
  await app.goTo('Analysis board');
  await app.clickButton('2');
  await clickCells(app, [{ x: 0, y: 0 }], 9);
  await waitForCorner('2');

  await app.clickButton('New game');
  await waitForCorner('.');
  await app.goTo('Analysis board');
  await waitForCorner('2');

  await app.restart();
  await app.goTo('Analysis board');
  await waitForCorner('2');
});

const SHAPE = '#position [name="shape"]';

test('a brush is put down when the new shape has no such number', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Analysis board');
  await app.clickButton('6');
  await app.tab.selectOption(SHAPE, 'Hexagons');
  await app.settle();
  await app.waitForText('#position', /Click to draw/);

  await app.tab.selectOption(SHAPE, 'Squares');
  await app.clickButton('7');
  await app.tab.selectOption(SHAPE, 'Hexagons');

  await waitForEqual(
    () => app.page.property('#position [aria-pressed="true"]', 'textContent'),
    'Ask why',
  );
});

test('a shape that is refused does not stay selected', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Analysis board');
  await app.tab.fill('#position [name="width"]', '151');
  await app.tab.keyboard.press('Tab');
  await app.waitForCounters({ minesLeft: 10, unopened: 151 * 9 });

  await app.tab.selectOption(SHAPE, 'Penrose');

  await waitForEqual(() => app.page.property(SHAPE, 'value'), 'Squares');
});
