import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { launch } from './harness/app.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { winByLogic } from './harness/fresh-game.mjs';
import { keys } from './harness/gestures.mjs';
import { launchKnownGame } from './harness/known-game.mjs';
import { waitFor, waitForEqual } from './harness/wait.mjs';

const desktop = useDesktop();

/** Each place behind More, with the buttons that lead to its other pages. */
const PAGES = {
  Daily: [],
  Countdown: [],
  Channel: ['Begin'],
  Learn: ['Drills'],
  Statistics: ['Records', 'Games', 'Delete all listed'],
  Open: [],
  Share: ['Position code'],
  Help: ['Log'],
};

for (const theme of ['light', 'dark', 'contrast', 'flat']) {
  test(`axe-core finds nothing on any page in the ${theme} theme`, async (t) => {
    const app = await launch(t, desktop, { settings: { theme, animation: false } });
    await app.page.evaluate(`${axe.source}; return true`);
    const found = [];
    async function check(page, selector = 'body') {
      await waitFor(page, () => app.page.has(selector));
      const run = async () =>
        (await window.axe.run()).violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        );
      found.push(...(await app.page.evaluate(run)).map((fault) => `${page}: ${fault}`));
    }
    async function escapeDialogs() {
      await waitFor('the dialogs to close', async () => {
        await app.window.perform(keys('Escape'));
        return !(await app.page.has('dialog[open]'));
      });
    }

    await check('first screen', '#grid [role="row"]');
    await winByLogic(app, 10);
    await check('win', '#result input');
    for (const [place, buttons] of Object.entries(PAGES)) {
      await app.goTo(place);
      await check(place);
      for (const button of buttons) {
        await app.clickButton(button);
        await check(`${place}, ${button}`);
      }
      await escapeDialogs();
    }
    for (const buttons of [
      ['More'],
      ['Custom'],
      ['Settings', 'Speed play', 'Access and language'],
      ['Review'],
    ]) {
      for (const button of buttons) {
        await app.clickButton(button);
        await check(button, 'dialog[open]');
      }
      await escapeDialogs();
    }
    await check('replay', '#replay');
    await app.goTo('Analysis board');
    await check('analysis', '#position');
    await app.goTo('Learn');
    await app.closeDialog('1-2');
    await check('lesson', '#exercise');
    await app.clickButton('Hint');
    await check('hint', '#explanation');

    assert.deepEqual(found, []);
  });
}

test('a key set and a remapped key take effect', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await app.window.perform(keys('question'));
  await app.clickButton('WASD');
  await app.focusOn('[data-name="flag"]');
  await app.window.perform(keys('q'));
  await app.waitForText('[data-name="flag"]', /Q/);
  await app.closeDialog();

  await app.window.perform(keys('w', 'w', 'w', 'w', 'w', 'f', 'q'));

  model.cells[4].flagged = true;
  await game.waitForModel();
  await app.waitForText('#announcer', /^flag$/);
});

test('the game speaks Chinese on a Chinese system, and English when told to', async (t) => {
  const app = await launch(t, desktop, { env: { LANG: 'zh_CN.UTF-8', LANGUAGE: 'zh_CN' } });
  await app.openDialog('设置');
  await app.clickButton('无障碍与语言');
  await app.clickOn('input[name="language"][value="en"]');
  await app.closeDialog();
  await waitForEqual(() => app.pressedButtons(), ['Beginner', 'No-guess']);
});

test('the native menu opens a page', async (t) => {
  const app = await launch(t, desktop);
  await app.window.perform(keys('ctrl+comma'));
  await app.waitForText('dialog[open] h2', /Settings/);
});

test('with text at 200% every control is still in the window', async (t) => {
  const { app, game } = await launchKnownGame(t, desktop, { settings: { textSize: 200 } });
  const { width } = await app.window.size();
  const overflow = await app.page.evaluate(() => document.body.scrollWidth - innerWidth);
  assert.equal(overflow, 0);
  for (const { name, rect } of await app.page.buttons())
    assert.ok(rect.x >= 0 && rect.x + rect.width <= width, name);
  await game.win();
});
