import { computed } from '@preact/signals';
import { applyBrush } from '../analysis/brush';
import { commands } from '../backend/generated/commands';
import type { Board, Cell, Gesture, OfGame, Progress, Update } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import { Coach } from '../coach/coach';
import { Odds } from '../coach/odds';
import { describeUpdate } from '../game/describe-update';
import { Game } from '../game/game';
import { Replay } from '../replay/replay';
import { Result } from '../result/result';
import { afterPaint } from '../shared/after-paint';
import { announce } from '../shared/announcer';
import { howToFlag } from '../shared/device';
import { dialog } from '../shared/dialog';
import { sounds } from '../sound/sounds';
import { describeKind } from '../text/describe';
import { lessonPage } from '../text/explain-lesson';
import { describePage } from '../text/speech';

/** Rust takes positions in sixteenths of a cell. */
const CELL_SIZE = 16;

/** All the state of one board. Each `game` event makes a new store and disposes of the last. */
export class BoardStore {
  readonly game: Game;
  readonly replay: Replay | undefined;
  readonly coach: Coach;
  readonly odds: Odds;
  readonly result: Result;

  /** The coach's page, or else the exercise's. */
  readonly page = computed(() => {
    const { lesson } = this.game.controls.value;
    return this.coach.currentPage.value ?? (lesson ? lessonPage(lesson, howToFlag) : undefined);
  });

  constructor(board: OfGame<Board>) {
    const game = new Game(board);
    this.game = game;
    this.replay = game.role.kind === 'replay' ? new Replay(game, this) : undefined;
    this.coach = new Coach(game, this.replay);
    this.odds = new Odds(game, this.replay);
    this.result = new Result(game);

    const { variant, lifetime } = game;
    // A new page is read even if its words are the last one's, as when a click is refused twice.
    lifetime.onEnd(
      this.page.subscribe(
        (page) => page && lifetime.afterPaint(() => announce(describePage(page))),
      ),
    );
    if (variant) lifetime.afterPaint(() => announce(describeKind({ variant })));
  }

  get isBehindDialog(): boolean {
    return Boolean(dialog.value ?? this.game.controls.value.question);
  }

  /** Returns the tiles that the update replaced. */
  show(update: Update): Tiles | undefined {
    const { game } = this;
    const wasPaused = game.phase.value === 'paused';
    const revives = game.phase.value === 'lost' && update.progress.phase !== 'lost' && !this.replay;
    if (revives) this.coach.forgetLoss();
    const before = game.apply(update);
    // The mines of an undone loss may still be going off.
    if (revives) game.redraw();
    this.coach.follow(update, before);
    // An explosion is heard even if the next game is dealt at once.
    afterPaint(() =>
      sounds.playEffect(update.effect, game.mines, before?.countOpenedIn(game.tiles) ?? 0),
    );
    if (this.replay?.isRunning.value || game.controls.value.lesson) return before;
    game.lifetime.afterPaint(() => {
      const text = describeUpdate(game, update, before, wasPaused);
      if (text) announce(text);
    });
    return before;
  }

  showJump(progress: Progress): void {
    this.coach.close();
    this.game.redraw(progress);
  }

  /** `point` is in cells, or undefined off the board. */
  send(gesture: Gesture, point: Cell | undefined): void {
    const { id, role } = this.game;
    if (role.kind === 'position') {
      if (point)
        applyBrush(this.coach, gesture, { x: Math.floor(point.x), y: Math.floor(point.y) });
    } else if (!this.replay) {
      const scale = (cells: number | undefined) =>
        cells === undefined ? -1 : Math.floor(cells * CELL_SIZE);
      commands.input(id, { gesture, x: scale(point?.x), y: scale(point?.y) });
    }
  }

  togglePause(): void {
    if (this.replay) this.replay.toggle();
    else commands.togglePause(this.game.id);
  }

  dispose(): void {
    this.game.lifetime.end();
    sounds.hush();
  }
}
