import { waitFor } from '../../harness/wait.mjs';

const mean = (points) =>
  [0, 1].map((at) => points.reduce((sum, it) => sum + it[at], 0) / points.length);

/** Launches a seeded board of any shape, such as `9x9/10 wrapped hexagons`. */
export async function launchShapedGame(t, browser, board, options = {}) {
  const app = await browser.launch(t, { ...options, args: ['--board', board, '--seed', '7'] });
  const game = new ShapedGame(app);
  // The flow sends the whole board again to a page that connects.
  await app.tab.reload();
  await app.waitForBoard();
  await waitFor('the opening', () => game.tiles.includes('0'));
  await app.settle();
  return { app, game };
}

/** Follows what the flow sends, and finds its cells on the screen with none of the page's code. */
class ShapedGame {
  #app;
  /** A symbol for each cell, in reading order. */
  tiles = [];

  constructor(app) {
    this.#app = app;
    app.host.on('line', (line) => {
      const { name, payload } = JSON.parse(line);
      if (name === 'game') {
        this.mesh = payload.data.mesh;
        this.columns = payload.data.snapshot.patch.area.right;
      }
      const patch = payload?.data?.snapshot?.patch ?? payload?.data?.patch;
      if (patch) this.#apply(patch);
    });
  }

  indicesOf(symbols) {
    return [...this.tiles.keys()].filter((index) => symbols.includes(this.tiles[index]));
  }

  middleOf(index) {
    return mean(this.mesh.outlines[index]);
  }

  /** Just inside one of the cell's sides, and towards its end. */
  nearSide(index, side) {
    const outline = this.mesh.outlines[index];
    const [from, to] = [side, side + 1].map((corner) => outline[corner % outline.length]);
    const [edge, middle] = [mean([from, to, to]), mean(outline)];
    return [0, 1].map((axis) => 0.9 * edge[axis] + 0.1 * middle[axis]);
  }

  /** A point of the board in the window. A wrapped board must not have been panned. */
  async onScreen([x, y]) {
    const frame = await this.#app.page.rect('#board-frame');
    const { period, outlines } = this.mesh;
    const width = period?.[0] ?? outlines.flat().reduce((most, [x]) => Math.max(most, x), 0);
    return { x: frame.x + (x * frame.width) / width, y: frame.y + (y * frame.width) / width };
  }

  #apply({ area: { left, top, right }, tiles }) {
    for (const [at, symbol] of [...tiles].entries()) {
      const [x, y] = [left + (at % (right - left)), top + Math.floor(at / (right - left))];
      this.tiles[y * this.columns + x] = symbol;
    }
  }
}
