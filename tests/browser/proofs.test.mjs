import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { clickCells } from '../harness/fresh-game.mjs';
import { keys } from '../harness/gestures.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** Every page of a hint after the two that lead up to its proof. */
async function readProof(app) {
  const pages = [];
  for (let last = 1; pages.length < last; ) {
    await app.window.perform(keys('h'));
    await app.waitForText('#explanation small', new RegExp(`^${pages.length + 1} of`));
    const progress = await app.page.evaluate(
      () => document.querySelector('#explanation small').firstChild.textContent,
    );
    last = Number(progress.match(/of (\d+)/)[1]);
    pages.push(await app.page.text('#explanation p'));
  }
  return pages.slice(2);
}

async function openPosition(t, mines, rows) {
  const app = await browser.launch(t);
  const path = join(browser.newFolder('position'), 'position.mine');
  writeFileSync(path, `${rows[0].length}x${rows.length}x${mines}\n${rows.join('\n')}\n`);
  await app.host.openFiles(path);
  await waitFor('the position', () => app.page.has('#position'));
  return app;
}

test('the 1-3-1 corner is named, and told with no supposing', async (t) => {
  const app = await openPosition(t, 4, ['HHHH', 'H31H', 'H11H', 'HHHH']);
  assert.deepEqual(await readProof(app), [
    'The framed 1 needs one mine, so the dotted cells hold at most 1.',
    'The dotted cells hold at most one mine. The ringed 3 needs 3 mines. There is room for only 1 elsewhere, so the boxed cells hold at least 1. The broken cross shows that room.',
    'The dotted cells hold at least one mine. The ringed 1 needs one mine. So its other cells are safe.',
  ]);
  assert.equal(await app.page.text('#explanation .chip'), '1-3-1 corner');
});

test('a loop round an opening is followed along both sides at once', async (t) => {
  const opening = ['111', '101', '101', '111'].map((row) => `HH${row}HH`);
  const rim = Array(2).fill('HHHHHHH');
  const pages = await readProof(await openPosition(t, 14, [...rim, ...opening, ...rim]));
  assert.equal(pages.length, 4);
  assert.match(pages[3], /The ringed 1 and 1 need 2 mines between them.*would count twice/);
});

test('a count takes off the known mines and adds up separate groups', async (t) => {
  const args = ['--board', '9x9/10', '--seed', '16020518010908693372', '--grade', 'counting'];
  const app = await browser.launch(t, { args });
  const cells = '2,2 5,2 6,2 3,2 2,1 3,1 4,1 3,0 0,2 8,2 3,7 6,7'.split(' ');
  await clickCells(
    app,
    cells.map((cell) => ({ x: Number(cell[0]), y: Number(cell[2]) })),
    9,
  );
  await app.settle();
  const [, terms, sum, left] = (await readProof(app))
    .at(-1)
    .match(/([\d +]+) = (\d+)\. Take off.* (\d+) are left/);
  assert.deepEqual(
    [terms.split('+').reduce((all, term) => all + Number(term), 0), left],
    [Number(sum), sum],
  );
});
