import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testGameByKeys } from '../both/keys.mjs';
import { arrowsBetween, keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

testGameByKeys(browser);

test('the first arrow shows the cursor on the start cell, and the next moves it', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await game.movePointerAway();
  await game.waitUntilDrawn();
  const startRect = await game.rectOf(model.start);
  const plain = await app.window.picture(startRect);
  const looksPlain = async () => (await app.window.picture(startRect)).looksLike(plain);

  await game.perform(keys('Right'));
  await waitFor('the cursor to show', async () => !(await looksPlain()));

  await game.perform(keys('Right', 'Right'));
  await waitFor('the cursor to leave', looksPlain);
});

test('a key set and a remapped key take effect', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await app.window.perform(keys('question'));
  await app.clickButton('WASD');
  await app.waitForText('[data-name="up"]', /W/);
  await app.focusOn('[data-name="flag"]');
  await app.window.perform(keys('q'));
  await app.waitForText('[data-name="flag"]', /Q/);
  await app.closeDialog();

  await app.window.perform(keys('w', 'w', 'w', 'w', 'w', 'f', 'q'));

  model.cells[4].flagged = true;
  await game.waitForModel();
  await app.waitForText('#announcer', /^flag$/);
});

const OTHER_WAYS_OF_F = {
  'a Russian layout': { code: 'KeyF', key: 'а', keyCode: 70 },
  'an input method': { code: 'KeyF', key: 'Process', keyCode: 229 },
};

for (const [name, key] of Object.entries(OTHER_WAYS_OF_F)) {
  test(`F flags under ${name}`, async (t) => {
    const { app, game, model } = await launchKnownGame(t, browser);
    const [mine] = model.unflaggedMines();
    await game.perform(keys('Right'), arrowsBetween(model.start, mine));

    await app.window.pressAs(key);

    mine.flagged = true;
    await game.waitForModel();
  });
}

test('a Latin layout keeps its own letters', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  const [mine] = model.unflaggedMines();
  await game.perform(keys('Right'), arrowsBetween(model.start, mine));

  // Dvorak's F.
  await app.window.pressAs({ code: 'KeyY', key: 'f', keyCode: 70 });

  mine.flagged = true;
  await game.waitForModel();
});

test('the descriptions of keys follow a remapping', async (t) => {
  const app = await browser.launch(t);
  const howTo = () => app.page.attribute('#grid', 'aria-description');
  const hintTitle = () => app.page.attribute('button[aria-label="Hint"]', 'title');
  assert.match(await howTo(), /\bF flags/);
  assert.match(await hintTitle(), /\bH\b/);

  await app.goTo('Rules and controls');
  await app.clickButton('Keys');
  for (const [action, key] of Object.entries({ flag: 'q', hint: 'j' })) {
    await app.focusOn(`[data-name="${action}"]`);
    await app.window.perform(keys(key));
    await app.waitForText(`[data-name="${action}"] kbd`, new RegExp(`^${key}$`, 'i'));
  }
  await app.closeDialog();

  assert.match(await howTo(), /\bQ flags/);
  assert.match(await hintTitle(), /\bJ\b/);
});

for (const hideTimer of [false, true]) {
  test(`C ${hideTimer ? 'keeps a hidden time to itself' : 'reads out the time'}`, async (t) => {
    const { app, game, model } = await launchKnownGame(t, browser, { settings: { hideTimer } });
    await game.open(model.coveredClues()[0]);
    await app.host.pass(47_000);
    await app.settle();

    await game.perform(keys('c'));

    await app.waitForText('#announcer', /Mines left/);
    assert.equal(/:47/.test(await app.page.text('#announcer')), !hideTimer);
  });
}
