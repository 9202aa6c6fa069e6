import { computed, signal, untracked } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { CommandError } from '../backend/generated/types';
import type { Game } from '../game/game';
import type { Replay } from '../replay/replay';
import type { Coach } from './coach';
import { Question } from './question';

const CODE_OF_ZERO_PERCENT = 32;

/** The chance of a mine in every cell, kept in step with the board while it is shown. */
export class Odds {
  readonly isOn = signal(false);
  /** For each cell. It is 0 or 100 only if that is certain, and `RULING` more if Fair decides. */
  readonly percents = signal<Uint8Array>();
  /** What the cells in sight that touch no number share, as last drawn. */
  readonly elsewhere = signal<number>();
  readonly error = signal<CommandError>();

  constructor(game: Game, replay: Replay | undefined) {
    const { id, role, revision, isOver, phase } = game;
    const isWanted = computed(
      () =>
        role.kind === 'position' || (this.isOn.value && !isOver.value && phase.value !== 'paused'),
    );
    const question = new Question(game, 'odds');
    game.lifetime.effect(() => {
      void revision.value;
      question.withdraw();
      this.percents.value = undefined;
      this.error.value = undefined;
      if (!isWanted.value) return;
      const index = untracked(() => replay?.index ?? null);
      question.put(commands.odds(id, index)).then(
        (answer) => {
          if (answer) this.percents.value = decode(answer);
        },
        (error) => {
          this.error.value = error;
        },
      );
    });
  }

  toggle(): void {
    this.isOn.value = !this.isOn.value;
  }

  /** A hint's marks hide the odds, so it closes: the switch would else seem to do nothing. */
  toggleOver(coach: Coach): void {
    this.toggle();
    if (this.isOn.value && coach.currentPage.value?.marks.length) coach.close();
  }
}

function decode(symbols: string): Uint8Array {
  return new Uint8Array(symbols.length).map(
    (_, at) => symbols.charCodeAt(at) - CODE_OF_ZERO_PERCENT,
  );
}
