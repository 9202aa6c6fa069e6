import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXPERT, launchKnownGame } from '../harness/known-game.mjs';
import { eventually } from '../harness/wait.mjs';

export function testDrawingOfLoss(platform) {
  test('a loss uncovers the mines and leaves the fatal one marked', async (t) => {
    const { game, model } = await launchKnownGame(t, platform, { board: EXPERT });
    // A shore would make two mines look different.
    const wet = [...model.unflaggedMines(), ...model.coveredSafeCells()];
    const isOffshore = (mine) => model.neighbours(mine).every((cell) => wet.includes(cell));
    const offshore = model.unflaggedMines().filter(isOffshore);
    // So would the light around the fatal one.
    const [fatal, other, another] = [offshore[0], offshore.at(-1), offshore.at(-2)];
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
}
