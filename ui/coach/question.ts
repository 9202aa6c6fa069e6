import { commands } from '../backend/generated/commands';
import type { QuestionKind } from '../backend/generated/types';
import type { Game } from '../game/game';

/** The latest question of one kind. Only its answer is let through. */
export class Question {
  private awaited: Promise<unknown> | undefined;

  constructor(
    private readonly game: Game,
    private readonly kind: QuestionKind,
  ) {}

  /** Gives `null` if it has been withdrawn or superseded by then. */
  async put<T>(answer: Promise<T>): Promise<T | null> {
    this.awaited = answer;
    await answer.catch(() => {});
    if (this.awaited !== answer) return null;
    this.awaited = undefined;
    return answer;
  }

  /** Stops Rust's work on it, if there is any. */
  withdraw(): void {
    if (this.awaited) commands.withdraw(this.game.id, this.kind);
    this.awaited = undefined;
  }
}
