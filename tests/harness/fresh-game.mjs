import { runCli } from './build-products.mjs';
import { click } from './gestures.mjs';
import { waitFor } from './wait.mjs';

/** The board's tiles as rows of symbols, read from the grid that a screen reader gets. */
export function shownRows(app) {
  return app.page.evaluate(() =>
    [...document.querySelectorAll('#grid [role="row"]')].map((row) =>
      [...row.children].map((cell) => cell.dataset.tile).join(''),
    ),
  );
}

/** The cells that the command line proves safe. */
export function safeCells(rows, mines) {
  const [{ p }] = runCli(['probabilities', '-'], JSON.stringify({ rows, mines }));
  const width = rows[0].length;
  const cells = p.map((_, index) => ({ x: index % width, y: Math.floor(index / width) }));
  return cells.filter(({ x, y }, index) => p[index] === 0 && rows[y][x] === '.');
}

export async function clickCells(app, cells, columns) {
  const frame = await app.page.rect('#board-frame');
  const side = frame.width / columns;
  const centre = ({ x, y }) => ({ x: frame.x + (x + 0.5) * side, y: frame.y + (y + 0.5) * side });
  await app.window.perform(cells.map((cell) => [centre(cell), click()]));
}

/** Clears a no-guess board whose mines the test does not know. */
export async function winByLogic(app, mines, start = { x: 4, y: 4 }) {
  let rows = await waitFor('the grid', async () => (await shownRows(app)).length && shownRows(app));
  for (let cells = [start]; cells.length > 0; cells = safeCells(rows, mines)) {
    await clickCells(app, cells, rows[0].length);
    rows = await waitFor('the cells to open', async () => {
      const now = await shownRows(app);
      return cells.every(({ x, y }) => now[y][x] !== '.') && now;
    });
  }
  await app.waitForOutcome('won');
}
