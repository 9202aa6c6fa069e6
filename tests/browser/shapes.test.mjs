import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, RIGHT } from '../harness/gestures.mjs';
import { centreOf } from '../harness/rect.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';
import { launchShapedGame } from './harness/shaped-game.mjs';

const browser = useBrowser();

const WRAPPED = ['wrapped squares', 'wrapped hexagons', 'wrapped triangles'];
const SHAPES = ['hexagons', 'triangles', 'octagons', 'cairo', 'kagome', 'florets', 'penrose'];

const launch = (t, shape) =>
  launchShapedGame(t, browser, `12x10/20 ${shape}`, { settings: { animation: false } });

async function flagAt(app, point) {
  await app.window.perform(point, click(RIGHT));
  await app.settle();
}

/** The canvas's own pixels. */
function readCanvas(app) {
  return app.page.evaluate(() => {
    const canvas = document.querySelector('canvas#board');
    window.lastPixels = window.pixels;
    window.pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  });
}

/** How many pixels differ clearly from the last time that the canvas was read. */
async function countChangedPixels(app) {
  await app.settle();
  await readCanvas(app);
  return app.page.evaluate(() => {
    const { pixels, lastPixels } = window;
    const shown = (from, at) => (from[at] * from[at | 3]) / 255;
    const differs = (_, at) => Math.abs(shown(pixels, at) - shown(lastPixels, at)) > 64;
    return pixels.filter(differs).length;
  });
}

for (const shape of [...SHAPES, 'knight', ...WRAPPED]) {
  test(`on ${shape}, a click just inside any side of a cell acts on that cell`, async (t) => {
    const { app, game } = await launch(t, shape);
    const cells = game.indicesOf('.').slice(-8);
    for (const [side, index] of cells.entries()) {
      await flagAt(app, await game.onScreen(game.nearSide(index, side)));
      assert.deepEqual(game.indicesOf('F'), cells.slice(0, side + 1));
    }
  });
}

for (const shape of WRAPPED) {
  test(`${shape} can be played on a copy, and after panning far`, async (t) => {
    const { app, game } = await launch(t, shape);
    const [across] = game.mesh.period;
    const index = game.indicesOf('.').findLast((at) => game.middleOf(at)[0] > across - 2);
    const [x, y] = game.middleOf(index);
    const [own, copy] = [await game.onScreen([x, y]), await game.onScreen([x - across, y])];
    await flagAt(app, copy);
    assert.deepEqual(game.indicesOf('F'), [index]);

    await app.tab.mouse.wheel(5.5 * (own.x - copy.x), 0);
    await app.settle();
    await flagAt(app, { x: (own.x + copy.x) / 2, y: own.y });
    assert.deepEqual(game.indicesOf('F'), []);
  });
}

for (const shape of ['knight', 'triangles']) {
  test(`on ${shape}, pointing at a number shows its neighbours until the pointer leaves`, async (t) => {
    const { app, game } = await launch(t, shape);
    await readCanvas(app);
    await app.window.perform(await game.onScreen(game.middleOf(game.indicesOf('123')[0])));
    await waitFor('the neighbours to show', async () => (await countChangedPixels(app)) > 200);
    await app.window.perform(centreOf(await app.page.rect('.game-bar')));
    await waitFor('them to go', async () => (await countChangedPixels(app)) > 200);
  });
}

for (const shape of ['penrose', 'wrapped hexagons']) {
  test(`on ${shape}, drawing only what changed gives the picture that drawing it all does`, async (t) => {
    const { app, game } = await launch(t, shape);
    await app.tab.mouse.move(300, 300);
    await app.tab.mouse.wheel(37, 23);
    await app.tab.keyboard.press('0');
    for (const index of game.indicesOf('.')) {
      if (game.tiles.includes('!')) break;
      await app.window.perform(await game.onScreen(game.middleOf(index)), click());
      await app.settle();
    }
    await app.window.perform(centreOf(await app.page.rect('.game-bar')));
    await app.settle();
    await readCanvas(app);
    for (const key of ['+', '0']) {
      await app.tab.keyboard.press(key);
      await app.settle();
    }
    assert.ok((await countChangedPixels(app)) < 50);
  });
}
