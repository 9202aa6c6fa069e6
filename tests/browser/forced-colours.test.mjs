import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** An icon can be seen if hiding it changes the pixels where it is. */
async function assertSeen(app, selector) {
  await waitFor(selector, () => app.page.has(selector));
  await app.settle();
  const unseen = [];
  for (const icon of await app.tab.locator(selector).all()) {
    const rect = await icon.boundingBox();
    const shown = await app.window.picture(rect);
    await icon.evaluate(({ style }) => style.setProperty('opacity', 0));
    if (shown.looksLike(await app.window.picture(rect)))
      unseen.push(await icon.evaluate((it) => it.parentElement.outerHTML));
    await icon.evaluate(({ style }) => style.removeProperty('opacity'));
  }
  assert.deepEqual(unseen, []);
}

for (const colorScheme of ['light', 'dark']) {
  test(`icons stay visible under ${colorScheme} forced colours`, async (t) => {
    const { app, game } = await launchKnownGame(t, browser, { settings: { animation: false } });
    await app.tab.emulateMedia({ forcedColors: 'active', colorScheme });
    await assertSeen(app, '.game-bar :is(.glyph, .counter-icon)');

    await app.clickOn('#home-button');
    await assertSeen(app, '#home .glyph');
    await app.closeDialog();

    await game.lose();
    await app.clickButton('Review');
    await assertSeen(app, '#replay .glyph');
    await assertSeen(app, '.judgements > .blunder');
  });
}
