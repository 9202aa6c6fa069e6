import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winByLogic } from '../harness/fresh-game.mjs';
import { keys } from '../harness/gestures.mjs';
import { EXPERT, launchKnownGame } from '../harness/known-game.mjs';
import { contains, overlap } from '../harness/rect.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const HISTORY = '/home/player/.local/share/clearwater/history.db';
const LAPTOP = { width: 1366, height: 730 };
const NARROWEST_ONE_ROW = { width: 1100, height: 690 };
const USUAL = { width: 1040, height: 690 };
const SMALLEST = { width: 640, height: 480 };
const LAYOUTS = [
  [{ width: 3840, height: 2160 }, { textSize: 200 }],
  [LAPTOP, { textSize: 150, language: 'zh' }],
  [NARROWEST_ONE_ROW, { textSize: 100 }],
  [USUAL, { textSize: 100 }],
  [USUAL, { textSize: 200 }],
  [SMALLEST, { textSize: 100 }],
  [SMALLEST, { textSize: 200 }],
  [SMALLEST, { textSize: 200, language: 'zh' }],
];
const PARTS =
  'main :is(.button, input.name, .instruments, .prose, #practice, .board):not(.board *, .prose *)';

function rectsOf(app, selector) {
  const read = (s) =>
    [...document.querySelectorAll(s)]
      .map((each) => ({
        ...each.getBoundingClientRect().toJSON(),
        html: each.outerHTML.slice(0, 90),
      }))
      .filter(({ width, height }) => width > 0 && height > 0);
  return app.page.evaluate(read, selector);
}

async function assertApart(app, selector) {
  const rects = await rectsOf(app, selector);
  const clashes = rects.filter((a) => rects.some((b) => a !== b && overlap(a, b)));
  assert.deepEqual(clashes, []);
}

async function assertInView(app, selector) {
  const window = { x: 0, y: 0, ...(await app.window.size()) };
  const outside = (await rectsOf(app, selector)).filter((rect) => !contains(window, rect));
  assert.deepEqual(outside, []);
}

/** Nothing overlaps or leaves the window, no words need scrolling, and the board has not moved. */
async function assertSound(app, board) {
  await app.settle();
  await assertApart(app, PARTS);
  await assertInView(app, PARTS);
  const scrolled = () =>
    [...document.querySelectorAll('.prose')]
      .filter((it) => it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 1)
      .map((it) => it.textContent);
  assert.deepEqual(await app.page.evaluate(scrolled), []);
  assert.deepEqual(await app.page.rect('#board'), board);
}

/** A dialog may scroll down, but never sideways. */
async function assertDialogFits(app, parts) {
  await app.settle();
  await assertInView(app, 'dialog[open]');
  await assertApart(app, parts);
  const widthOf = (kind) => app.page.property('dialog[open]', kind);
  assert.equal(await widthOf('scrollWidth'), await widthOf('clientWidth'));
  await app.window.perform(keys('Escape'));
  await waitForEqual(() => app.page.has('dialog[open]'), false);
}

test('on a laptop the cells of Expert are at least 37 pixels', async (t) => {
  const { app } = await launchKnownGame(t, browser, { size: LAPTOP, board: EXPERT });
  assert.ok((await app.page.rect('#board-frame')).width / 30 >= 37);
});

for (const [size, settings] of LAYOUTS) {
  const layout = `${size.width} wide with ${settings.language ?? 'en'} text at ${settings.textSize}%`;

  test(`the bar, a hint and a result fit and leave the board still, ${layout}`, async (t) => {
    const { app, game } = await launchKnownGame(t, browser, { size, settings });
    const board = await app.page.rect('#board');
    await assertSound(app, board);

    await app.window.perform(keys('h'));
    await waitFor('the hint', () => app.page.has('#explanation'));
    while (await app.page.has('#explanation .primary:enabled')) {
      await app.window.perform(keys('h'));
      await assertSound(app, board);
    }
    assert.ok(await app.page.isShown('#mines-left'));
    await app.window.perform(keys('Escape'));

    await game.lose();
    await waitFor('the verdict', () => app.page.has('.verdict'));
    await assertSound(app, board);
  });

  test(`a record, the picker and the menu fit, ${layout}`, async (t) => {
    const app = await browser.launch(t, { size, settings: { ...settings, animation: false } });
    const board = await app.page.rect('#board');
    await assertSound(app, board);
    await winByLogic(app, 10);
    await waitFor('the record', () => app.page.has('.record'));
    await assertSound(app, board);

    await app.openPicker();
    await assertDialogFits(app, '#picker :is(.option, .setting, .wrap)');
    await app.clickOn('#menu-button');
    await assertDialogFits(app, '.menu-item');
  });

  test(`notices can be read and closed after a loss, ${layout}`, async (t) => {
    const { app, game } = await launchKnownGame(t, browser, { size, settings });
    await game.lose();
    await waitFor('the verdict', () => app.page.has('.verdict'));
    // The longest notice there is, sent as the flow sends it.
    const payload = { kind: 'historyNotSaved', file: HISTORY, cause: { kind: 'readOnly' } };
    app.host.emit('line', JSON.stringify({ name: 'notice', payload }));
    await waitFor('the first notice', () => app.page.has('.notice'));

    await app.window.paste('not a board');

    await waitFor('the second notice', () => app.page.has('.notice .chip'));
    await assertInView(app, '.notice, .notice > *');
    await assertApart(app, PARTS);
    await assertApart(app, '.verdict, #result button');
    await assertInView(app, '#result button');
    await app.clickOn('.notice button');
    await app.waitForText('.notice', /history\.db/);
    await assertInView(app, '.notice, .notice > *');
    await app.clickOn('.notice button');
    await waitForEqual(() => app.page.has('.notice'), false);
  });
}
