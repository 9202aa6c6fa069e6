import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

async function launchPuzzle(t, rules, { shape = 'squares', ...options } = {}) {
  const app = await browser.launch(t, options);
  const code = ['CWP1-easy', shape, '6x6x12', ...rules, 1].join('-');
  await app.tab.evaluate((text) => navigator.clipboard.writeText(text), code);
  await app.tab.keyboard.press('Control+v');
  await app.tab.waitForSelector('.targets > :focus');
  return app;
}

async function press(app, ...keys) {
  for (const key of keys) await app.tab.keyboard.press(key);
  await app.settle();
}

async function click(app, selector, options) {
  await app.tab.click(selector, options);
  await app.settle();
}

const isSolved = (app) => app.page.has('[data-kind="solved"]');
const labelOf = (app, selector) => app.page.attribute(selector, 'aria-label');
const count = (app, selector) => app.tab.locator(selector).count();
const COVERED = '.targets > [id^="puzzle-cell"][aria-label*=", covered"]';

/** The cells that the next hint decides. */
async function takeHint(app) {
  do await click(app, '#puzzle-hint');
  while (!(await app.page.has('#puzzle-hint:disabled')));
  return app.tab.$$eval('[data-mark="safe"], [data-mark="mine"]', (marks) =>
    marks.map(({ dataset }) => ({
      selector: `#puzzle-cell-${dataset.cell}`,
      isMine: dataset.mark === 'mine',
    })),
  );
}

test('a puzzle is won with the mouse by following its hints', async (t) => {
  const app = await launchPuzzle(t, ['lines', 'regions']);
  while (!(await isSolved(app))) {
    for (const { selector, isMine } of await takeHint(app)) {
      await click(app, selector, { button: isMine ? 'right' : 'left' });
    }
  }
  await app.waitForText('.puzzle-message', /Solved!\s*Slips: 0\. Hints: [1-9]/);
});

test('a puzzle is won with keys from what a screen reader is told', async (t) => {
  const app = await launchPuzzle(t, []);
  const placeOf = (label) =>
    label
      .match(/column (\d+), row (\d+)/)
      .slice(1, 3)
      .map(Number);
  const names = async () =>
    [...(await app.tab.getByRole('application').ariaSnapshot()).matchAll(/button "(.*)"/g)].map(
      ([, name]) => name,
    );
  async function goTo([x, y]) {
    const [fromX, fromY] = placeOf(await labelOf(app, ':focus'));
    const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
    await press(
      app,
      ...steps(x - fromX, 'ArrowLeft', 'ArrowRight'),
      ...steps(y - fromY, 'ArrowUp', 'ArrowDown'),
    );
  }
  /** The covered cells of each number, and the mines among them. */
  function readClues(labels) {
    const covered = labels.filter((label) => label.endsWith(', covered')).map(placeOf);
    return labels.flatMap((label) => {
      const [, mines, found] = label.match(/(\d+) mines? in .* (\d+) found/) ?? [];
      const [x, y] = placeOf(label);
      const cells = covered.filter(([a, b]) => Math.abs(a - x) <= 1 && Math.abs(b - y) <= 1);
      return mines ? { place: [x, y], cells, left: mines - found } : [];
    });
  }
  while (!(await isSolved(app))) {
    const clues = readClues(await names());
    const forced = clues.find(({ cells, left }) => left === 0 || left === cells.length);
    if (forced) {
      await goTo(forced.place);
      await press(app, 'Space');
      continue;
    }
    do await press(app, 'h');
    while (!(await app.page.has('#puzzle-hint:disabled')));
    const spoken = await app.tab.textContent('#puzzle-announcer');
    const [, kind, place] = spoken.match(
      /(Ticked as safe|Crossed as a mine): (column \d+, row \d+)/,
    );
    await goTo(placeOf(place));
    await press(app, kind.startsWith('Ticked') ? 'Space' : 'f');
    if (await app.page.has('[data-kind="hint"]')) await press(app, 'Escape');
  }
  await app.waitForText('#puzzle-announcer', /Solved!/);
  await app.waitForText('#puzzle-slips', /0/);
});

for (const shape of ['squares', 'hexagons', 'triangles', 'octagons', 'florets']) {
  test(`the arrows reach every cell and line total on ${shape}`, async (t) => {
    const app = await launchPuzzle(t, shape === 'florets' ? [] : ['lines'], { shape });
    const missed = await app.page.evaluate(() => {
      const reached = new Set([document.activeElement]);
      for (const from of reached) {
        for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']) {
          from.focus();
          from.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
          reached.add(document.activeElement);
        }
      }
      return document.querySelectorAll('.targets > *').length - reached.size;
    });
    assert.equal(missed, 0);
  });
}

test('a slip is turned down and counted, and a layout shows why', async (t) => {
  const app = await launchPuzzle(t, ['hidden']);
  const [{ selector, isMine }] = await takeHint(app);
  const minesLeft = Number(await app.tab.textContent('.mines'));

  await click(app, selector, { button: isMine ? 'left' : 'right' });

  await app.waitForText('#puzzle-slips', /1/);
  assert.match(await labelOf(app, selector), /covered/);
  await app.clickButton('Show me how');
  await app.settle();
  assert.equal(await count(app, '.ghost'), minesLeft);
  await press(app, 'Escape');
  assert.equal(await count(app, '#puzzle[open] [data-kind="tip"]'), 1);
});

test('moves and notes are undone, redone, wiped and restarted', async (t) => {
  const app = await launchPuzzle(t, []);
  const covered = await count(app, COVERED);
  const [{ selector, isMine }] = await takeHint(app);
  await click(app, selector, { modifiers: isMine ? ['Control'] : [] });
  await press(app, 'Control+z');
  assert.equal(await count(app, COVERED), covered);
  await press(app, '2');
  assert.match(await labelOf(app, selector), /pink triangle/);

  await app.clickButton('Draw freely');
  await app.tab.dragAndDrop('.sheet', '.sheet', { targetPosition: { x: 60, y: 60 } });
  await app.settle();
  await app.clickButton('Draw freely');
  const notes = () => count(app, '.puzzle-board :is(.pencil, .stroke)');
  assert.equal(await notes(), 2);
  await click(app, '[aria-label="Wipe all notes"]');
  assert.equal(await notes(), 0);
  await press(app, 'Control+z', 'Control+z', 'Control+y');
  assert.equal(await notes(), 2);

  await app.clickButton('Restart');
  await app.clickButton('Start again');
  await app.settle();
  assert.equal(await notes(), 0);
});

test('a tap opens, a long touch flags, and Flag mode swaps them', async (t) => {
  const app = await launchPuzzle(t, [], { hasTouch: true });
  const devTools = await app.tab.context().newCDPSession(app.tab);
  async function hold(selector) {
    const { x, y, width, height } = await app.tab.locator(selector).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await app.tab.waitForSelector(`${selector}:not([aria-label$=", covered"])`);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  for (const isSwapped of [false, true]) {
    for (const { selector, isMine } of await takeHint(app)) {
      await (isMine === isSwapped ? app.tab.tap(selector) : hold(selector));
      await app.settle();
      assert.match(await labelOf(app, selector), isMine ? /flagged mine/ : /safe/);
    }
    await press(app, 't');
  }
  await app.waitForText('#puzzle-slips', /0/);
});

for (const [theme, language] of [
  ['light', 'en'],
  ['dark', 'zh'],
  ['contrast', 'en'],
  ['flat', 'zh'],
]) {
  test(`the page is accessible and fits a small window, in ${theme} and ${language}`, async (t) => {
    const app = await launchPuzzle(t, ['lines', 'regions', 'double'], {
      size: { width: 640, height: 480 },
      settings: { theme, language, textSize: 200, animation: false },
    });
    await press(app, 'h');
    await app.page.evaluate(new Function(axe.source));
    const faults = await app.page.evaluate(async () => [
      ...(await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...[...document.querySelectorAll('#puzzle button:not(aside *)')]
        .filter((button) => {
          const { left, right, bottom } = button.getBoundingClientRect();
          return left < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((button) => button.outerHTML),
    ]);
    assert.deepEqual(faults, []);
  });
}
