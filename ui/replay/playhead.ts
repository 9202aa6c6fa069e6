import { batch, signal } from '@preact/signals';
import type { Progress, Update } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import type { Game } from '../game/game';
import { countAt, type Place } from './stretches';

/** How a replay gets its moments shown. */
export interface Display {
  /** Returns the tiles that the update replaced. */
  show(update: Update): Tiles | undefined;
  /** The tiles have been changed in place. */
  showJump(progress: Progress): void;
}

/** Keeps the board's tiles at one place in a replay. */
export class Playhead {
  readonly place = signal<Place>();
  /** What each shown moment of the stretch replaced. */
  private replaced: (Tiles | undefined)[] = [];

  constructor(
    private readonly game: Game,
    private readonly display: Display,
  ) {}

  /** Shows the moments of its stretch up to `ms` as they happened. */
  playTo(ms: number): void {
    const place = this.place.value;
    if (!place) return;
    const count = Math.max(place.count, countAt(place.stretch, ms));
    batch(() => {
      for (const { update } of place.stretch.moments.slice(place.count, count))
        this.replaced.push(this.display.show(update));
      if (count > place.count) this.place.value = { ...place, count };
      this.game.elapsedMs.value = ms;
    });
  }

  /** For a stretch that opens with the board as it stands, so no animation is cut short. */
  carryOn(start: Place): void {
    this.replaced = [];
    this.place.value = start;
  }

  jumpTo(place: Place, ms?: number): void {
    const { tiles, elapsedMs } = this.game;
    const { number, stretch, count } = place;
    if (number !== this.place.value?.number) {
      tiles.apply(stretch.opening.patch);
      this.replaced = [];
    }
    for (const before of this.replaced.splice(count).reverse()) if (before) tiles.exchange(before);
    for (const { update } of stretch.moments.slice(this.replaced.length, count))
      this.replaced.push(update.patch ? tiles.apply(update.patch) : undefined);
    const { progress } = stretch.moments[count - 1]?.update ?? stretch.opening;
    batch(() => {
      this.place.value = place;
      this.display.showJump(progress);
      elapsedMs.value = ms ?? progress.elapsedMs;
    });
  }
}
