import { batch, computed, signal } from '@preact/signals';
import type {
  Board,
  Cell,
  Controls,
  GameId,
  OfGame,
  Progress,
  Role,
  Update,
  Variant,
} from '../backend/generated/types';
import type { BoardView } from '../board/board-view';
import { Tiles } from '../board/tiles';
import { Lifetime } from '../shared/lifetime';

/** A mirror of the board that Rust owns: a game, a replay, a position or an exercise. */
export class Game {
  readonly lifetime = new Lifetime();
  readonly id: GameId;
  readonly role: Role;
  /** Only a game in play has one. */
  readonly variant: Variant | undefined;
  readonly mines: number;
  readonly start: Cell | null;
  readonly tiles: Tiles;
  readonly controls;
  readonly elapsedMs;
  /** Follows a frame behind the board, so that no counter holds up a click's pixels. */
  readonly counters;
  /** Goes up whenever tiles change, which makes answers about the old ones stale. */
  readonly revision = signal(0);
  private readonly progress;
  private view: BoardView | undefined;

  readonly phase = computed(() => this.progress.value.phase);
  readonly isOver = computed(() => this.phase.value === 'won' || this.phase.value === 'lost');
  readonly isOutOfTime = computed(() => this.progress.value.isOutOfTime);
  readonly finalGrade = computed(() => this.progress.value.grade);
  readonly practice = computed(() => this.progress.value.practice);
  readonly minesLeft = computed(() => this.counters.value.minesLeft);
  readonly unopened = computed(() => this.counters.value.unopened);

  /** The time that the player may be told, which in a Countdown is what is left. */
  readonly timerMs = computed(() => {
    if (this.controls.value.hidesTimer) return undefined;
    const [challenge, ms] = [this.variant?.challenge, this.elapsedMs.value];
    if (challenge?.kind !== 'countdown') return ms;
    return 1000 * Math.max(0, challenge.seconds - Math.floor(ms / 1000));
  });

  constructor({ game, data: { role, snapshot, mesh, controls } }: OfGame<Board>) {
    const { mines, start, patch, progress } = snapshot;
    this.id = game;
    this.role = role;
    this.variant = role.kind === 'play' ? role.variant : undefined;
    this.mines = mines;
    this.start = start;
    this.tiles = new Tiles(patch.area.right, patch.area.bottom, 0, 0, mesh);
    this.tiles.apply(patch);
    this.controls = signal<Controls>(controls);
    this.elapsedMs = signal(progress.elapsedMs);
    this.counters = signal(progress);
    this.progress = signal(progress);
  }

  drawOn(view: BoardView): void {
    this.view = view;
    view.showGame(this.tiles, this.start);
  }

  /** Returns the tiles that it replaced. */
  apply(update: Update): Tiles | undefined {
    const { patch, progress } = update;
    const before = patch ? this.tiles.apply(patch) : undefined;
    this.view?.showUpdate(update, before);
    // A queued click carries the time at which it was made, which a tick may have passed.
    const keepsRunning = this.phase.value === 'playing' && progress.phase === 'playing';
    batch(() => {
      this.elapsedMs.value = Math.max(progress.elapsedMs, keepsRunning ? this.elapsedMs.value : 0);
      this.progress.value = progress;
      if (before) this.revision.value++;
    });
    this.lifetime.afterPaint(() => {
      this.counters.value = this.progress.value;
    });
    return before;
  }

  /** For when the tiles have been changed in place, with nothing to animate. */
  redraw(progress: Progress = this.progress.value): void {
    this.view?.redraw();
    batch(() => {
      this.progress.value = progress;
      this.counters.value = progress;
      this.revision.value++;
    });
  }

  tick(ms: number): void {
    // A tick can cross with the update that stopped the clock.
    if (this.phase.value === 'playing') this.elapsedMs.value = ms;
  }
}
