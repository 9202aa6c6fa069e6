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

/** Loses the seeded board in a game of its own, which shows where its mines are. */
async function findMines(t, shape) {
  const { app, game } = await launch(t, shape);
  for (const index of game.indicesOf('.')) {
    if (game.tiles.includes('!')) break;
    await app.window.perform(await game.onScreen(game.middleOf(index)), click());
    await app.settle();
  }
  return game.indicesOf('!*');
}

/** Another theme and back, which leaves the camera alone. */
async function redrawAll(app) {
  for (const contrast of ['more', 'no-preference']) {
    await readCanvas(app);
    await app.tab.emulateMedia({ contrast });
    await waitFor('the theme to change', async () => (await countChangedPixels(app)) > 10_000);
  }
}

for (const shape of ['penrose', 'wrapped hexagons']) {
  test(`on ${shape}, drawing only what changed gives the picture that drawing it all does`, async (t) => {
    const mines = await findMines(t, shape);
    const { app, game } = await launch(t, shape);
    const isInSight = ({ x, y }) => document.elementFromPoint(x, y)?.id === 'board';
    for (const key of '++') await app.tab.keyboard.press(key);
    await app.settle();
    const covered = game.indicesOf('.');
    for (const index of covered.filter((_, order) => order % 2 === 0)) {
      const point = await game.onScreen(game.middleOf(index));
      if (game.tiles[index] !== '.' || !(await app.tab.evaluate(isInSight, point))) continue;
      await app.window.perform(point, mines.includes(index) ? click(RIGHT) : click());
      await app.settle();
    }
    assert.ok(game.tiles.includes('F'));
    assert.ok(game.indicesOf('.F').length < covered.length);
    assert.ok(game.indicesOf('.F').length > mines.length && !game.tiles.includes('!'), 'in play');

    await readCanvas(app);
    await app.tab.mouse.wheel(37, 23);
    await waitFor('the board to pan', async () => (await countChangedPixels(app)) > 10_000);
    await app.window.perform(centreOf(await app.page.rect('.game-bar')));
    await app.settle();
    await readCanvas(app);
    const partial = await app.tab.evaluateHandle(() => window.pixels);

    await redrawAll(app);

    await waitFor('the same picture', async () => {
      await partial.evaluate((pixels) => {
        window.pixels = pixels;
      });
      return (await countChangedPixels(app)) < 50;
    });
  });
}
