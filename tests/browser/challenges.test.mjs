import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickCells, winByLogic } from '../harness/fresh-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** Returns its anchor. */
async function openDaily(app) {
  await app.goTo('Daily');
  await app.closeDialog('Play today’s board');
  const id = await waitFor('the start', () =>
    app.page.attribute('[aria-label$="safe start"]', 'id'),
  );
  const [x, y] = id.split('-').slice(1).map(Number);
  return { x, y };
}

test('the daily begins at its anchor, and only the first attempt counts', async (t) => {
  const app = await browser.launch(t);
  const start = await openDaily(app);
  await clickCells(
    app,
    [{ x: 0, y: 0 }],
    Number(await app.page.attribute('#grid', 'aria-colcount')),
  );
  await app.waitForText('#explanation', /Begin at the anchor/);

  await winByLogic(app, (await app.counters()).minesLeft, start);

  await app.openDialog('Calendar');
  await app.waitForText('#streak', /Streak: 1/);
  assert.match(
    await app.page.property('dialog textarea', 'value'),
    /^Clearwater Daily \d{4}-\d\d-\d\d\nCleared in/,
  );
  await app.closeDialog('Play it again as practice');
  await waitFor('the practice mark', () => app.page.has('#practice'));
});

test('a countdown ends by itself at zero', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Countdown');
  await app.fillIn('seconds', 2);
  await app.closeDialog('Start');
  await app.waitForText('#timer', /00:00:02/);

  await clickCells(app, [{ x: 4, y: 4 }], 9);
  await app.settle();
  await app.host.pass(2000);

  await app.waitForText('#result', /Time’s up!2\.000 s/);
});

for (const [help, key] of Object.entries({ 'a hint': 'h', 'the odds': 'o' })) {
  test(`the daily asks before showing ${help}`, async (t) => {
    const app = await browser.launch(t);
    const start = await openDaily(app);
    await clickCells(app, [start], Number(await app.page.attribute('#grid', 'aria-colcount')));

    await app.tab.keyboard.press(key);
    await app.closeDialog('Go on alone');
    await app.settle();
    assert.equal(await app.page.has('dialog, #practice, #annotations, #explanation'), false);

    await app.tab.keyboard.press(key);
    await app.closeDialog('Take help');
    await waitFor('the help', () => app.page.has(key === 'h' ? '#explanation' : '#annotations'));
    await app.settle();
    assert.equal(await app.page.has('#explanation'), key === 'h');
    assert.equal(await app.page.has('#practice'), true);
  });
}
