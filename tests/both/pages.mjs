import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { winByLogic } from '../harness/fresh-game.mjs';
import { keys } from '../harness/gestures.mjs';
import { waitFor } from '../harness/wait.mjs';

/** Each place in the menu, with the buttons that lead to its other pages. */
const PAGES = {
  'The Voyage': [],
  Endless: [],
  Daily: [],
  Countdown: [],
  Channel: ['Begin'],
  Learn: ['Drills'],
  Statistics: ['Records', 'Games', 'Delete all listed'],
  Open: [],
  Share: ['Code to study this position'],
  'Rules and controls': ['Controls', 'Keys', 'Log'],
  About: [],
  Settings: ['Controls', 'Assists', 'Speed play'],
};

export function testPages(platform, theme) {
  test(`axe-core finds nothing on any page in the ${theme} theme`, async (t) => {
    const app = await platform.launch(t, { settings: { theme, animation: false } });
    await app.page.evaluate(new Function(axe.source));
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
    for (const button of ['#menu-button', '#picker-button', '#home-button']) {
      await app.clickOn(button);
      await check(button, 'dialog[open]');
      await escapeDialogs();
    }
    await app.clickButton('Details');
    await app.openDialog('What these mean');
    await check('figures');
    await escapeDialogs();
    await check('details', '#details dl');
    await app.clickButton('Review');
    await check('review', '#review dl');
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
