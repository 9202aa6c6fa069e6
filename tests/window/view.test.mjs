import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXPERT, launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { SCREEN, useDesktop } from './harness/desktop.mjs';

const desktop = useDesktop();

function overflow(app) {
  return app.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { x: Math.max(0, scrollWidth - innerWidth), y: Math.max(0, scrollHeight - innerHeight) };
  });
}

test('Expert fits with no scrollbar, and scales with the window', async (t) => {
  const { app } = await launchKnownGame(t, desktop, { board: EXPERT });
  await app.waitUntilBoardFits();
  assert.deepEqual(await overflow(app), { x: 0, y: 0 });
  const before = await app.page.rect('#board-frame');

  // What a 1366x768 desktop leaves between its panels is wide but low.
  await app.window.resize({ width: SCREEN.width, height: SCREEN.height - 168 });

  await waitFor('the board to scale', async () => {
    return (await app.page.rect('#board-frame')).width !== before.width;
  });
  await app.waitUntilBoardFits();
  assert.deepEqual(await overflow(app), { x: 0, y: 0 });
});
