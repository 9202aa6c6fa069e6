import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { centreOf, contains, overlap } from '../harness/rect.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const HISTORY = '/home/player/.local/share/clearwater/history.db';
const USUAL = { width: 1040, height: 690 };
const SMALLEST = { width: 640, height: 450 };
const LAYOUTS = [
  [USUAL, { textSize: 100 }],
  [USUAL, { textSize: 200 }],
  [SMALLEST, { textSize: 100 }],
  [SMALLEST, { textSize: 200 }],
  [SMALLEST, { textSize: 200, language: 'zh' }],
];

function rectsOf(app, selector) {
  const read = (s) =>
    [...document.querySelectorAll(s)].map((each) => each.getBoundingClientRect().toJSON());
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

for (const [size, settings] of LAYOUTS) {
  const layout = `${size.width} wide with ${settings.language ?? 'en'} text at ${settings.textSize}%`;

  test(`the game bar is one row that leaves the board still, ${layout}`, async (t) => {
    const { app } = await launchKnownGame(t, browser, { size, settings });
    const board = await app.page.rect('#board');
    const clock = centreOf(await app.page.rect('.instruments'));
    assert.ok(Math.abs(clock.x - size.width / 2) < 10, 'the clock is off centre');

    await app.window.perform(keys('t', 'o'));

    await waitFor('both switches', async () => (await rectsOf(app, '.game-bar button')).length > 5);
    for (const button of await rectsOf(app, '.game-bar button'))
      assert.ok(Math.abs(centreOf(button).y - clock.y) < 1, 'a button has left the row');
    await assertApart(app, '.game-bar :is(button, .chip, .instruments)');
    await assertInView(app, '.game-bar *');
    assert.deepEqual(await app.page.rect('#board'), board);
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
    await assertInView(app, '.notice, .notice *');
    await assertApart(app, '.notice, #board, .dock-contents');
    await assertApart(app, '.verdict, #result button, .figures > div');
    await assertInView(app, '#result button');
    await app.clickOn('.notice button');
    await app.waitForText('.notice', /history\.db/);
    await assertInView(app, '.notice, .notice *');
    await app.clickOn('.notice button');
    await waitForEqual(() => app.page.has('.notice'), false);
  });
}
