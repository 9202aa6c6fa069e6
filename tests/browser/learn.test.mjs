import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCli } from '../harness/build-products.mjs';
import { clickCells, safeCells, shownRows } from '../harness/fresh-game.mjs';
import { click, keys, RIGHT } from '../harness/gestures.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** Waits for an invented position, and sorts its covered cells by what the numbers say. */
async function dealt(app) {
  const rows = await waitFor('the position', async () => {
    const rows = await shownRows(app);
    return rows.join('').length === 48 && rows;
  });
  const [{ p }] = runCli(['probabilities', '-'], JSON.stringify({ rows, mines: 9 }));
  const cells = p.map((risk, at) => ({
    risk,
    x: at % rows[0].length,
    y: Math.floor(at / rows[0].length),
  }));
  const find = (wanted) => cells.find(({ risk, x, y }) => rows[y][x] === '.' && wanted(risk));
  return {
    rows,
    safe: find((risk) => risk === 0),
    mine: find((risk) => risk === 1),
    uncertain: find((risk) => risk > 0 && risk < 1),
    open: (cell) => clickCells(app, [cell], rows[0].length),
  };
}

async function flag(app, { x, y }, columns) {
  const frame = await app.page.rect('#board-frame');
  const side = frame.width / columns;
  await app.window.perform(
    { x: frame.x + (x + 0.5) * side, y: frame.y + (y + 0.5) * side },
    click(RIGHT),
  );
}

async function drill(app, button) {
  await app.goTo('Learn');
  await app.clickButton('Drills');
  await app.closeDialog(button);
}

test('the tutorial is offered once, turns a guess down, and can be won', async (t) => {
  const app = await browser.launch(t);
  await app.clickButton('Take the one-minute tutorial');
  await app.waitForText('#exercise', /Mines hide/);
  const play = async (x, y, next) => {
    await clickCells(app, [{ x, y }], 7);
    await app.waitForText('#exercise', next);
  };
  await play(0, 0, /Right-click/);
  await play(3, 3, /prove that it is a mine/);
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

test('the tutorial gets past a flag on its first cell, and a hint repeats its words', async (t) => {
  const app = await browser.launch(t);
  await app.clickButton('Take the one-minute tutorial');
  await app.waitForText('#exercise', /Mines hide/);
  await flag(app, { x: 0, y: 0 }, 7);
  await app.waitForText('#exercise', /take the flag off/);
  await flag(app, { x: 0, y: 0 }, 7);
  await clickCells(app, [{ x: 0, y: 0 }], 7);
  await app.waitForText('#exercise', /plant a flag/);

  await app.window.perform(keys('h'));
  await app.waitForText('#explanation', /plant a flag/);
  await flag(app, { x: 3, y: 3 }, 7);

  await app.waitForText('#exercise', /touches your flag/);
});

test('a lesson begins plain, and answers each refused click afresh', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Learn');
  await app.clickOn('.lesson-cards > :nth-child(7)');
  const { rows, safe, mine, uncertain, open } = await dealt(app);
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  assert.match([...rows, ...columns].join(' '), /1221/);

  await open(mine);
  await app.waitForText('#explanation p', /prove that it is a mine. Look at/);
  await app.clickButton('Next');
  await open(uncertain);
  await app.waitForText('#explanation p', /could be a mine. Look at/);
  await app.waitForText('#announcer', /could be a mine.*At fault/);
  const spoken = () => app.page.property('#announcer', 'textContent');
  const first = await spoken();
  await open(uncertain);
  await waitFor('the answer to be read again', async () => (await spoken()) !== first);

  await open(safe);
  await app.waitForText('#exercise', /with some help. The pattern was: 1-2-2-1\./);
});

test('a drill is praised and counted only if the first try is right and unaided', async (t) => {
  const app = await browser.launch(t);
  const tries = [
    [() => {}, /^Right! That was: 1-2-1/],
    [({ open, mine }) => open(mine), /^Done, with some help.*come back soon/],
    [() => app.window.perform(keys('h')), /^Done, with some help/],
  ];
  for (const [count, [begin, words]] of tries.entries()) {
    await drill(app, 'Practise 1-2-1');
    await app.waitForText('#exercise', /Open a cell/);
    const position = await dealt(app);
    await begin(position);
    await app.settle();
    await position.open(position.safe);

    await app.waitForText('#exercise p', words);
    assert.equal(await app.page.attribute('#exercise', 'data-solved'), String(count === 0));
    // The grid lags by a frame, and must not still hold this position when the next is read.
    await app.clickButton('Back to the game');
    await waitForEqual(async () => (await shownRows(app)).length, 9);
  }
  await app.goTo('Learn');
  await app.clickButton('Drills');
  await app.waitForText('[data-pattern="oneTwoOne"]', /1 of 3/);
});

test('a blunder comes back as a drill about its mine', async (t) => {
  const app = await browser.launch(t, { args: ['--board', '9x9/10', '--seed', '4', '--no-guess'] });
  await clickCells(app, [{ x: 4, y: 4 }], 9);
  await waitFor('an opening', async () => (await app.counters()).unopened < 81);
  await clickCells(app, [{ x: 6, y: 7 }], 9);
  await waitForEqual(() => app.page.attribute('.verdict', 'data-verdict'), 'provableMine');
  await app.settle();

  await drill(app, 'Start mixed drills');
  await app.waitForText('#exercise', /from one of your games.*Flag a cell/s);
  const rows = await waitFor('the drill', async () => {
    const rows = await shownRows(app);
    return rows.length > 0 && rows.join('').length < 81 && rows;
  });
  const flags = rows.join('').split('F').length - 1;
  const mines = (await app.counters()).minesLeft + flags;
  const [{ p }] = runCli(['probabilities', '-'], JSON.stringify({ rows, mines }));
  const [width, at] = [
    rows[0].length,
    p.findIndex((risk, at) => risk === 1 && rows.join('')[at] === '.'),
  ];
  await flag(app, { x: at % width, y: Math.floor(at / width) }, width);

  await app.waitForText('#exercise p', /^Right!/);
});
