import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { testCopyAndPaste } from '../both/keys.mjs';
import { replayFixture } from '../harness/build-products.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

testCopyAndPaste(browser);

test('a folder imports, and lists what failed', async (t) => {
  const folder = browser.newFolder('replays');
  writeFileSync(join(folder, '<b>empty.avf'), '');
  const app = await browser.launch(t, { args: [folder, replayFixture('game.avf')] });

  await app.waitForText('#import-summary', /Added: 1\. Already here: 0\. Failed: 1/);
  assert.match(await app.page.property('dialog textarea', 'value'), /<b>empty\.avf: it is empty/);
  await app.clickButton('Show the games');
  await app.clickButton('Delete all listed');
  await app.clickButton('Delete');
  await app.waitForText('.empty', /No games/);
});
