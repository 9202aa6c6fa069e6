import { computed, signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { Summary, Verdict } from '../backend/generated/types';
import type { Game } from '../game/game';
import { announce } from '../shared/announcer';
import { t } from '../text';
import { describeVerdict } from '../text/explain-verdict';

/** What Rust has to say of a game once it is over. */
export class Result {
  readonly summary = signal<Summary | null>(null);
  readonly verdict = signal<Verdict | null>(null);

  /** A replay or an exercise that ends has no result. */
  readonly isShown = computed(() => {
    const { isOver, role, controls } = this.game;
    return isOver.value && role.kind === 'play' && !controls.value.lesson;
  });

  constructor(readonly game: Game) {
    const { controls, lifetime } = game;
    const when = (control: 'canReview' | 'isLossUnsaved', act: () => void) =>
      lifetime.onEnd(computed(() => controls.value[control]).subscribe((is) => is && act()));
    when('canReview', () => this.ask());
    // A loss can be undone, and the next end on this board has a result of its own.
    lifetime.onEnd(game.isOver.subscribe((isOver) => isOver || this.forget()));
    when('isLossUnsaved', () => announce(`${this.title} ${t('result.unsaved')}`));
  }

  get title(): string {
    if (this.game.isOutOfTime.value) return t('countdown.outOfTime');
    return t(this.game.phase.value === 'won' ? 'result.won' : 'result.lost');
  }

  private forget(): void {
    this.summary.value = null;
    this.verdict.value = null;
  }

  private async ask(): Promise<void> {
    const { id, phase, lifetime } = this.game;
    commands.summary(id).then((summary) => {
      if (this.game.isOver.peek()) this.summary.value = summary;
    });
    if (phase.value !== 'lost') return;
    const verdict = await commands.verdict(id);
    if (phase.peek() !== 'lost') return;
    this.verdict.value = verdict;
    if (!lifetime.hasEnded)
      announce(verdict ? `${this.title} ${describeVerdict(verdict)}` : this.title);
  }
}
