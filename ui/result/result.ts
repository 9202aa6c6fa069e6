import { computed, signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { Summary, Verdict } from '../backend/generated/types';
import type { Game } from '../game/game';
import { announce } from '../shared/announcer';
import { t } from '../text';
import { describeVerdict } from '../text/explain';

/** What Rust has to say of a game once it is over. */
export class Result {
  readonly summary = signal<Summary | null>(null);
  readonly verdict = signal<Verdict | null>(null);

  constructor(readonly game: Game) {
    const { controls, isOver, lifetime } = game;
    const stage = computed(() => {
      // The controls follow the last move, and only they know whether it was saved.
      if (!game.variant || !isOver.value || controls.value.canPause) return 'unfinished';
      return controls.value.isLossUnsaved ? 'unsaved' : 'ready';
    });
    lifetime.onEnd(
      stage.subscribe((now) => {
        if (now === 'unsaved') announce(`${this.title} ${t('result.unsaved')}`);
        if (now === 'ready') this.ask();
      }),
    );
  }

  get title(): string {
    if (this.game.isOutOfTime.value) return t('countdown.outOfTime');
    return t(this.game.phase.value === 'won' ? 'result.won' : 'result.lost');
  }

  private async ask(): Promise<void> {
    const { id, phase, lifetime } = this.game;
    commands.summary(id).then((summary) => {
      this.summary.value = summary;
    });
    if (phase.value !== 'lost') return;
    const verdict = await commands.verdict(id);
    this.verdict.value = verdict;
    if (!lifetime.hasEnded)
      announce(verdict ? `${this.title} ${describeVerdict(verdict)}` : this.title);
  }
}
