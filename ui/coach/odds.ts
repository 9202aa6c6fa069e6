import { computed, signal, untracked } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { CommandError } from '../backend/generated/types';
import type { Game } from '../game/game';
import type { Replay } from '../replay/replay';

const CODE_OF_ZERO_PERCENT = 32;

/** The chance of a mine in every cell, kept in step with the board while it is shown. */
export class Odds {
  readonly isOn = signal(false);
  /** For each cell. It is 0 or 100 only if that is certain. */
  readonly percents = signal<Uint8Array>();
  readonly error = signal<CommandError>();

  constructor(game: Game, replay: Replay | undefined) {
    const { id, role, revision, isOver, phase } = game;
    const isWanted = computed(
      () =>
        role.kind === 'position' || (this.isOn.value && !isOver.value && phase.value !== 'paused'),
    );
    game.lifetime.effect(() => {
      const asked = revision.value;
      this.percents.value = undefined;
      this.error.value = undefined;
      if (!isWanted.value) return;
      const isCurrent = () => asked === revision.peek() && isWanted.peek();
      commands
        .odds(
          id,
          untracked(() => replay?.index ?? null),
        )
        .then(
          (answer) => {
            if (answer && isCurrent()) this.percents.value = decode(answer);
          },
          (error) => {
            if (isCurrent()) this.error.value = error;
          },
        );
    });
  }

  toggle(): void {
    this.isOn.value = !this.isOn.value;
  }
}

function decode(symbols: string): Uint8Array {
  return new Uint8Array(symbols.length).map(
    (_, at) => symbols.charCodeAt(at) - CODE_OF_ZERO_PERCENT,
  );
}
