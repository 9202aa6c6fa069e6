import { click, LEFT, RIGHT } from './gestures.mjs';
import { Model } from './model.mjs';
import { centreOf } from './rect.mjs';
import { waitFor } from './wait.mjs';

export const BEGINNER = '9x9/10';
export const INTERMEDIATE = '16x16/40';
export const EXPERT = '30x16/99';

/** Launches a seeded board whose mines the test knows. `platform` is a desktop or a browser. */
export async function launchKnownGame(
  t,
  platform,
  { board = BEGINNER, known, args = [], ...options } = {},
) {
  const model = new Model(board, known);
  const app = await platform.launch(t, { ...options, args: [...model.args, ...args] });
  const game = new KnownGame(app, model);
  await game.waitForModel();
  return { app, game, model };
}

/** Makes moves in the window and in the model, and checks that the two agree. */
class KnownGame {
  #app;
  #model;

  constructor(app, model) {
    this.#app = app;
    this.#model = model;
  }

  async rectOf(cell) {
    return this.#rectIn(await this.#frame(), cell);
  }

  /** Like `window.perform`, but the model's cells stand for their centres. Leaves the model alone. */
  async perform(...steps) {
    const frame = await this.#frame();
    const place = (step) =>
      this.#model.cells.includes(step) ? centreOf(this.#rectIn(frame, step)) : step;
    await this.#app.window.perform(steps.flat(Number.POSITIVE_INFINITY).map(place));
  }

  async open(cell) {
    await this.perform(cell, click(LEFT));
    this.#model.open(cell);
    await this.waitForModel();
  }

  async flag(...cells) {
    await this.perform(cells.map((cell) => [cell, click(RIGHT)]));
    for (const cell of cells) cell.flagged = true;
    await this.waitForModel();
  }

  async win() {
    await this.perform(this.#model.playToWin().map((cell) => [cell, click(LEFT)]));
    await this.#app.waitForOutcome('won');
  }

  async lose(mine = this.#model.unflaggedMines()[0]) {
    await this.perform(mine, click(LEFT));
    await this.#app.waitForOutcome('lost');
  }

  async retry() {
    await this.#app.goTo('Retry this board');
    this.#model.coverAll();
    await this.waitForModel();
  }

  waitForModel() {
    return this.#app.waitForCounters(this.#model.counters());
  }

  /**
   * Proves that earlier input did nothing more than the model says. Input is handled in order, so
   * once one more flag shows, any effect of that input would show too.
   */
  confirmNothingElseHappened() {
    return this.flag(this.#model.unflaggedMines().at(-1));
  }

  /** The middle of the cell, clear of its neighbours' edges. */
  async pictureOf(cell) {
    const { x, y, width } = await this.rectOf(cell);
    const side = Math.floor(width) - 4;
    return this.#app.window.picture({ x: x + 2, y: y + 2, width: side, height: side });
  }

  /** Takes the pointer off the board, where it highlights nothing. */
  async movePointerAway() {
    await this.#app.window.perform(centreOf(await this.#app.page.rect('.game-bar')));
  }

  /** The page can be ahead of the screen, so wait for this before taking pictures to compare. */
  waitUntilDrawn() {
    const [covered] = this.#model.unflaggedMines();
    return waitFor('covered and open cells to look different', async () => {
      const open = await this.pictureOf(this.#model.start);
      return open.differenceFrom(await this.pictureOf(covered)) > 0.5;
    });
  }

  #frame() {
    return this.#app.page.rect('#board-frame');
  }

  #rectIn(frame, { x, y }) {
    const side = frame.width / this.#model.width;
    return { x: frame.x + x * side, y: frame.y + y * side, width: side, height: side };
  }
}
