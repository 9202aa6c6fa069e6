import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testPages } from '../both/pages.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

for (const theme of ['light', 'dark', 'contrast', 'flat']) testPages(browser, theme);

test('with text at 200% every control is still in the window', async (t) => {
  const { app, game } = await launchKnownGame(t, browser, { settings: { textSize: 200 } });
  const { width } = await app.window.size();
  const overflow = await app.page.evaluate(() => document.body.scrollWidth - innerWidth);
  assert.equal(overflow, 0);
  for (const { name, rect } of await app.page.buttons())
    assert.ok(rect.x >= 0 && rect.x + rect.width <= width, name);
  await game.win();
});
