import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releaseBinary, replayFixture, runCli } from '../harness/build-products.mjs';
import { BEGINNER, EXPERT, launchKnownGame } from '../harness/known-game.mjs';
import { Model } from '../harness/model.mjs';
import { waitFor } from '../harness/wait.mjs';
import { SCREEN, useDesktop } from './harness/desktop.mjs';
import { NativeWindow } from './harness/native-window.mjs';

const desktop = useDesktop();

const BAD_ARGUMENTS = [
  ['--no-such-option'],
  ['--board', 'large'],
  ['--board', '1001x9/10'],
  ['--board', '9x9/81'],
  ['--shape', 'circles'],
  ['--shape', 'cairo', '--wrap'],
  ['--shape', 'hexagons', '--board', '151x9/10'],
  ['--board', '9x9/10', '--seed', 'seven'],
  ['--board', '9x9/10', '--seed', '7', '--start', '9,0'],
];

for (const args of BAD_ARGUMENTS) {
  test(`${args.join(' ')} is refused with a message`, async (t) => {
    const program = await desktop.start(releaseBinary(), args);
    t.after(() => program.stop());

    assert.equal(await program.exitCode(), 2);
    assert.notEqual(program.stderr.trim(), '');
  });
}

test('a seed gives its board from the centre, whatever the saved settings', async (t) => {
  const settings = { firstClickOpening: false, board: { width: 8, height: 8, mines: 10 } };

  const app = await desktop.launch(t, { settings, args: ['--board', '30x16/99', '--seed', '7'] });

  await app.waitForCounters(new Model('30x16/99').counters());
});

test('a second launch exits and focuses the first window', async (t) => {
  const { app, game } = await launchKnownGame(t, desktop);
  await NativeWindow.openAnother(t, desktop);

  const second = await desktop.start(releaseBinary(), [], { XDG_DATA_HOME: app.profile.dataHome });
  t.after(() => second.stop());

  assert.equal(await second.exitCode(), 0);
  await waitFor('the first window to get the focus', () => app.window.hasFocus());
  await game.waitForModel();
});

test('the window deals the command line’s no-guess board, and ends with its grade', async (t) => {
  const args = ['--grade', 'chains'];
  const [known] = runCli([
    'generate',
    '--board',
    BEGINNER,
    '--seed',
    '5',
    '--start',
    '0,2',
    ...args,
  ]);
  const { app, game } = await launchKnownGame(t, desktop, { known, args });

  await game.win();

  await app.clickButton('Details');
  await app.waitForText('[data-figure="grade"] dd', /Chains/);
});

test('in Fair a needless guess is a mine, even where the deal had none', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop, { board: EXPERT, args: ['--fair'] });

  await game.lose(model.coveredSafeCells()[0]);
});

test('a replay given to a second launch parks the game, and plays to its figures', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  const [{ bbbv, bbbv_solved }] = runCli(['stats', replayFixture('game.avf')]);

  const second = await desktop.start(releaseBinary(), [replayFixture('game.avf')], {
    XDG_DATA_HOME: app.profile.dataHome,
  });
  assert.equal(await second.exitCode(), 0);

  await app.clickButton('Details');
  await app.waitForText('[data-figure="bbbv"] dd', new RegExp(`^${bbbv_solved}/${bbbv}$`));
  await app.clickButton('Previous move');
  await app.clickButton('Play from here');
  await waitFor('the practice mark', () => app.page.has('#practice'));
  await app.clickButton('Back to your game');
  await game.waitForModel();
});

test('a first launch fills a small screen, with no notice', async (t) => {
  const app = await desktop.launch(t, { isFirst: true });

  await app.waitForCounters({ minesLeft: 10, unopened: 81 });
  await waitFor('the whole width', async () => (await app.window.size()).width === SCREEN.width);
  assert.equal(await app.page.has('.notice'), false);
});
