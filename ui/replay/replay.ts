import { signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { Moment, Progress, Review, Timeline, Update } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import type { Game } from '../game/game';
import { dialog } from '../shared/dialog';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** How the player likes to watch, which holds from one replay to the next. */
export const speed = signal(1);
export const showsPath = signal(false);

const PAST_THE_END = 2 ** 31;

/** How a replay gets its moments shown. */
interface Display {
  /** Returns the tiles that the update replaced. */
  show(update: Update): Tiles | undefined;
  /** The tiles have been changed in place. */
  showJump(progress: Progress): void;
}

const timeOf = (moment: Moment | undefined) => moment?.update.progress.elapsedMs ?? 0;
const isMove = ({ update }: Moment) => update.patch !== null;

/** Plays the updates that Rust has worked out for a recording. It knows no rules. */
export class Replay {
  readonly timeline = signal<Timeline>();
  readonly review = signal<Review>();
  readonly isRunning = signal(false);
  /** How many of the timeline's moments are on the board. */
  private readonly shown = signal(0);
  /** What each shown moment replaced. */
  private readonly replaced: (Tiles | undefined)[] = [];
  private readonly opening: Progress;
  private frame = 0;

  constructor(
    readonly game: Game,
    private readonly display: Display,
  ) {
    const { id, lifetime } = game;
    this.opening = game.counters.value;
    lifetime.onEnd(() => this.pause());
    lifetime.effect(() => dialog.value && this.pause());
    commands.timeline(id).then((timeline) => {
      this.timeline.value = timeline ?? undefined;
      if (!lifetime.hasEnded && !dialog.value) this.toggle();
    });
    commands.review(id).then((review) => {
      this.review.value = review ?? undefined;
    });
  }

  /** The place in the recording of the event that comes next. */
  get index(): number {
    return this.timeline.value ? (this.moments[this.shown.value]?.index ?? PAST_THE_END) : 0;
  }

  seek(ms: number): void {
    this.jumpTo(this.countAt(ms), ms);
  }

  /** Shows the board as it was before the event at `index`. */
  goBefore(index: number): void {
    this.pause();
    this.jumpTo(this.moments.filter((moment) => moment.index < index).length);
  }

  stepForward(): void {
    this.pause();
    const next = this.moments.findIndex((moment, at) => at >= this.shown.value && isMove(moment));
    if (next >= 0) this.jumpTo(next + 1);
  }

  stepBack(): void {
    this.pause();
    const last = this.moments.slice(0, this.shown.value).findLastIndex(isMove);
    this.jumpTo(this.moments.slice(0, Math.max(last, 0)).findLastIndex(isMove) + 1);
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.isRunning.value = false;
  }

  toggle(): void {
    if (this.isRunning.value || !this.timeline.value) this.pause();
    else this.run(this.timeline.value);
  }

  private get moments(): Moment[] {
    return this.timeline.value?.moments ?? [];
  }

  private run({ moments, durationMs }: Timeline): void {
    const { elapsedMs } = this.game;
    if (this.shown.value === moments.length && elapsedMs.value >= durationMs) this.jumpTo(0);
    this.isRunning.value = true;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      const ms = Math.min(durationMs, elapsedMs.value + (now - last) * speed.value);
      last = now;
      for (const { update } of moments.slice(this.shown.value, this.countAt(ms)))
        this.replaced.push(this.display.show(update));
      this.shown.value = this.replaced.length;
      elapsedMs.value = ms;
      if (ms < durationMs) this.frame = requestAnimationFrame(advance);
      else this.pause();
    };
    advance();
  }

  private countAt(ms: number): number {
    return this.moments.findLastIndex((moment) => timeOf(moment) <= ms) + 1;
  }

  /** Puts the first `count` moments on the board at once. */
  private jumpTo(count: number, ms = timeOf(this.moments[count - 1])): void {
    const { game, moments, replaced } = this;
    for (const before of replaced.splice(count).reverse()) if (before) game.tiles.exchange(before);
    for (const { update } of moments.slice(replaced.length, count)) {
      replaced.push(update.patch ? game.tiles.apply(update.patch) : undefined);
    }
    this.shown.value = count;
    this.display.showJump(moments[count - 1]?.update.progress ?? this.opening);
    game.elapsedMs.value = ms;
  }
}
