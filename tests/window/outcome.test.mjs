import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useDesktop } from './harness/desktop.mjs';
import { EXPERT, launchKnownGame } from './harness/known-game.mjs';
import { overlap } from './harness/rect.mjs';
import { eventually, waitFor } from './harness/wait.mjs';

const desktop = useDesktop();

test('opening every safe cell wins, and the mines are then flagged', async (t) => {
  const { app, game } = await launchKnownGame(t, desktop);
  assert.equal(await app.page.text('#timer'), '00:00:00');
  assert.equal(await app.page.has('#result'), false);

  await game.win();

  await app.waitForCounters({ minesLeft: 0, unopened: 10 });
  assert.match(await app.page.text('#result'), /\d\.\d{3}(?!\d)/);
});

test('opening a mine loses, and "Play again" starts afresh', async (t) => {
  const { app, game } = await launchKnownGame(t, desktop, { board: EXPERT });

  await game.lose();

  await game.waitForModel();
  await eventually(async () => {
    const covers = overlap(await app.page.rect('#result'), await app.page.rect('#board-frame'));
    assert.equal(covers, false, 'the result covers the board');
  });

  await app.clickButton('Play again');

  await app.waitForCounters({ minesLeft: 99, unopened: 480 });
  assert.equal(await app.page.has('#result'), false);
});

test('a loss uncovers the mines and leaves the fatal one marked', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop);
  const [fatal, other, another] = model.unflaggedMines();
  await game.waitUntilDrawn();
  const covered = await game.pictureOf(other);

  await game.lose(fatal);
  await game.movePointerAway();

  // The explosion marks the fatal cell too, so only a picture that has stopped changing counts.
  let earlier = await game.pictureOf(fatal);
  await eventually(async () => {
    const previous = earlier;
    const [ship, anotherShip] = [await game.pictureOf(other), await game.pictureOf(another)];
    earlier = await game.pictureOf(fatal);
    assert.ok(ship.differenceFrom(covered) > 0.5, 'the other mines are still covered');
    assert.ok(ship.differenceFrom(anotherShip) < 0.1, 'the other mines do not look alike');
    assert.equal(earlier.differenceFrom(previous), 0, 'the fatal cell is still changing');
    assert.ok(earlier.differenceFrom(ship) > 0.2, 'the fatal cell looks like any other mine');
  });
});

test('"Retry this board" covers the same mines again', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.flag(model.unflaggedMines()[0]);
  await game.lose();

  await game.retry();

  assert.equal(await app.page.has('#result'), false);
  assert.equal(await app.page.text('#timer'), '00:00:00');
  await game.win();
});

test('the clock runs from the first move, and "New game" resets it', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  await waitFor('a tick', async () => (await app.page.text('#timer')) !== '00:00:00');
  assert.match(await app.page.text('#timer'), /^00:\d\d:\d\d$/);

  await app.clickButton('New game');

  await app.waitForCounters({ minesLeft: 10, unopened: 81 });
  assert.equal(await app.page.text('#timer'), '00:00:00');
});
