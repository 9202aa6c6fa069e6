import { computed, signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { Review, Timeline } from '../backend/generated/types';
import type { Game } from '../game/game';
import { dialog } from '../shared/dialog';
import { type Display, Playhead } from './playhead';
import { type Place, Stretches } from './stretches';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** How the player likes to watch, which holds from one replay to the next. */
export const speed = signal(1);
export const showsPath = signal(false);
export const showsReview = signal(false);

const PAST_THE_END = 2 ** 31;
/** The next stretch is fetched this long before it is due. */
const LEAD_MS = 2000;

type Search = (stretches: Stretches, place: Place) => Promise<Place | undefined>;

/** Plays the updates that Rust works out for a recording, a stretch at a time. It knows no rules. */
export class Replay {
  readonly timeline = signal<Timeline>();
  readonly review = signal<Review>();
  readonly isRunning = signal(false);
  /** The pointer's path through the stretch on the board. */
  readonly path = computed(() => this.playhead.place.value?.stretch.path);
  private readonly playhead: Playhead;
  private stretches: Stretches | undefined;
  /** Changes of place may wait for Rust, so they take turns, and the clock waits for them. */
  private turn = Promise.resolve();
  private waiting = 0;
  private seeks = 0;
  private frame = 0;

  constructor(
    readonly game: Game,
    display: Display,
  ) {
    const { id, lifetime } = game;
    this.playhead = new Playhead(game, display);
    lifetime.onEnd(() => this.pause());
    lifetime.effect(() => dialog.value && this.pause());
    this.inTurn(() => this.open());
    commands.review(id).then((review) => {
      this.review.value = review ?? undefined;
    });
  }

  /** The place in the recording of the event that comes next. */
  get index(): number {
    const place = this.playhead.place.value;
    if (!place) return 0;
    const next = this.timeline.value?.spans[place.number + 1];
    return place.stretch.moments[place.count]?.index ?? next?.from ?? PAST_THE_END;
  }

  seek(ms: number): void {
    const request = ++this.seeks;
    // The slider stays where it was put, and of a drag only the latest time is fetched.
    this.game.elapsedMs.value = ms;
    const isLatest = () => request === this.seeks;
    this.go(async (stretches) => (isLatest() ? stretches.atTime(ms) : undefined), ms);
  }

  /** Settles once the board is as it was before the event at `index`. */
  goBefore(index: number): Promise<void> {
    this.pause();
    return this.go((stretches) => stretches.beforeEvent(index));
  }

  stepForward(): void {
    this.pause();
    this.go((stretches, place) => stretches.afterNextMove(place));
  }

  stepBack(): void {
    this.pause();
    this.go((stretches, place) => stretches.afterEarlierMove(place));
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.isRunning.value = false;
  }

  toggle(): void {
    if (this.isRunning.value) this.pause();
    else this.run();
  }

  private async open(): Promise<void> {
    const timeline = await commands.timeline(this.game.id);
    if (!timeline) return;
    this.stretches = new Stretches(this.game.id, timeline.spans);
    const start = await this.stretches.startOf(0);
    if (!start || this.game.lifetime.hasEnded) return;
    this.playhead.carryOn(start);
    this.timeline.value = timeline;
    if (!dialog.value && !this.isRunning.value) this.run();
  }

  private run(): void {
    const durationMs = this.timeline.value?.durationMs ?? 0;
    if (this.index === PAST_THE_END && this.game.elapsedMs.value >= durationMs)
      this.go((stretches) => stretches.startOf(0));
    this.isRunning.value = true;
    let last = performance.now();
    const onFrame = () => {
      const now = performance.now();
      this.frame = requestAnimationFrame(onFrame);
      if (this.waiting === 0) this.advance((now - last) * speed.value);
      last = now;
    };
    onFrame();
  }

  private advance(byMs: number): void {
    const { playhead, stretches } = this;
    const [timeline, place] = [this.timeline.value, playhead.place.value];
    if (!timeline || !place || !stretches) return;
    const next = timeline.spans[place.number + 1];
    const endMs = next?.ms ?? timeline.durationMs;
    const ms = Math.min(endMs, this.game.elapsedMs.value + byMs);
    playhead.playTo(ms);
    if (!next && ms === endMs) this.pause();
    if (!next || endMs - ms > LEAD_MS * speed.value) return;
    const coming = stretches.startOf(place.number + 1);
    if (ms < endMs) return;
    this.inTurn(async () => {
      const start = await coming;
      if (start) playhead.carryOn(start);
      else this.pause();
    });
  }

  private go(search: Search, ms?: number): Promise<void> {
    return this.inTurn(async () => {
      const from = this.playhead.place.value;
      const place = from && this.stretches && (await search(this.stretches, from));
      if (place && !this.game.lifetime.hasEnded) this.playhead.jumpTo(place, ms);
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.waiting++;
    this.turn = this.turn
      .then(() => (this.game.lifetime.hasEnded ? undefined : work()))
      .catch(reportError)
      .finally(() => this.waiting--);
    return this.turn;
  }
}
