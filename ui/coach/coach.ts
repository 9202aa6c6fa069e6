import { computed, signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type {
  Ask,
  Cell,
  CommandError,
  Hint,
  HintAnswer,
  LessonState,
  Progress,
  Update,
  Verdict,
} from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import type { Game } from '../game/game';
import type { Replay } from '../replay/replay';
import { howToFlag } from '../shared/device';
import { t } from '../text';
import { describeRisk } from '../text/describe';
import { describeCommandError } from '../text/errors';
import { explainCell, explainHint } from '../text/explain';
import { explainLessonHint, lessonPage } from '../text/explain-lesson';
import { explainVerdict } from '../text/explain-verdict';
import { type Page, page } from '../text/page';
import { Question } from './question';

interface Explanation {
  pages: Page[];
  /** Asks again without taking flags as known. */
  explainFlags?: () => void;
  /** Puts back what was changed to show it. */
  onClose?: () => void;
}

/** Asks for hints, and holds the pages that explain them on the board. */
export class Coach {
  readonly explanation = signal<Explanation>();
  readonly pageNumber = signal(0);
  readonly currentPage = computed(() => this.explanation.value?.pages[this.pageNumber.value]);
  private lastMove: Cell | undefined;
  /** What the loss replaced. An unsaved one comes in two updates, with the mines in the second. */
  private readonly beforeLoss: Tiles[] = [];
  private lastAlive: Progress;
  private readonly question: Question;

  constructor(
    readonly game: Game,
    private readonly replay: Replay | undefined,
  ) {
    this.lastAlive = game.counters.peek();
    this.question = new Question(game, 'hint');
    game.lifetime.onEnd(game.revision.subscribe(() => this.question.withdraw()));
    const { controls, lifetime } = game;
    const news = computed(() => {
      const { lesson } = controls.value;
      return JSON.stringify([lesson?.refusal, lesson?.cue, lesson?.isDone]);
    });
    lifetime.onEnd(news.subscribe(() => this.followLesson(controls.peek().lesson)));
  }

  follow({ effect, origin, progress }: Update, before: Tiles | undefined): void {
    if (before && origin) this.lastMove = origin;
    if (before && progress.phase === 'lost' && !this.replay) this.beforeLoss.push(before);
    if (progress.phase !== 'lost') this.lastAlive = progress;
    // Flagging the mines of a proof is part of following it.
    if (before && effect !== 'mark') this.close();
    if (effect === 'refused' && !this.explanation.value) this.explainRefusal();
  }

  /** For a loss that is undone. A verdict puts its tiles back as it closes, so this comes first. */
  forgetLoss(): void {
    this.close();
    this.beforeLoss.length = 0;
  }

  /** Each time it is asked, it tells a little more. */
  hint(): void {
    const { tiles } = this.game;
    const { lesson } = this.game.controls.value;
    if (this.explanation.value) this.turnPage(1);
    else if (lesson?.cue) this.explain({ pages: [lessonPage(lesson, howToFlag)] });
    else if (lesson) this.ask({}, (hint) => explainLessonHint(hint, tiles, null));
    else this.ask({}, (hint, isFair) => explainHint(hint, tiles, isFair));
  }

  askAbout(cell: Cell): void {
    this.ask({ about: cell }, (hint) => explainCell(hint, this.game.tiles));
  }

  /** Turns the board back to before the fatal move for as long as the explanation is open. */
  showVerdict(verdict: Verdict): void {
    const { game } = this;
    const swap = () => {
      for (const part of this.beforeLoss.reverse()) game.tiles.exchange(part);
      game.redraw();
    };
    this.close();
    swap();
    const { minesLeft, unopened } = this.lastAlive;
    game.counters.value = { ...game.counters.value, minesLeft, unopened };
    this.explain({ pages: explainVerdict(verdict, game.tiles), onClose: swap });
  }

  /** In a replay that stands before the event at `index`. */
  async explainMove(index: number): Promise<void> {
    const { id, tiles } = this.game;
    const answer = await this.question.put(commands.verdictOn(id, index).then((it) => ({ it })));
    if (!answer) return;
    // One move gets more work than a review can give it, and may turn out to be no guess.
    const pages = answer.it ? explainVerdict(answer.it, tiles) : [page([t('why.safeAfterAll')])];
    this.explain({ pages });
  }

  explain(next: Explanation, pageNumber = 0): void {
    this.pageNumber.value = pageNumber;
    this.explanation.value = next.pages.length > 0 ? next : undefined;
  }

  turnPage(by: number): void {
    if (this.explanation.value?.pages[this.pageNumber.value + by]) this.pageNumber.value += by;
  }

  close(): void {
    if (this.explanation.peek()) this.question.withdraw();
    const onClose = this.explanation.peek()?.onClose;
    this.explanation.value = undefined;
    onClose?.();
  }

  /** An exercise gives its own reason, and a board that could not be dealt has a question. */
  private explainRefusal(): void {
    const { start } = this.game;
    if (start) this.explain({ pages: [startPage({ kind: 'anchor', cell: start })] });
  }

  /** Makes way for what an exercise has to say, and answers each move that it turns down. */
  private followLesson(lesson: LessonState | null): void {
    if (!lesson) return;
    const { refusal, topic, isDone } = lesson;
    const isTutorial = topic.kind === 'tutorial';
    if (refusal && !isTutorial)
      this.ask({}, (hint) => explainLessonHint(hint, this.game.tiles, refusal));
    else if (isTutorial || isDone) this.close();
  }

  /** Shows the answer, unless the board has moved on. */
  private async ask(
    ask: Partial<Ask>,
    toPages: (hint: Hint, isFair: boolean) => Page[],
    firstPage = 0,
  ): Promise<void> {
    const { id } = this.game;
    this.replay?.pause();
    const explainFlags = () =>
      this.ask({ ...ask, explainsFlags: true }, toPages, ask.about ? 0 : 1);
    const answer = await this.question
      .put(
        commands.hint(id, this.replay?.index ?? null, {
          near: this.lastMove,
          explainsFlags: false,
          ...ask,
        }),
      )
      .catch((error: CommandError) => ({ kind: 'failed' as const, error }));
    if (!answer) return;
    if (answer.kind === 'failed')
      this.explain({ pages: [page([describeCommandError(answer.error)])] });
    else if (answer.kind !== 'hint') this.explain({ pages: [startPage(answer)] });
    else {
      const pages = toPages(answer.hint, answer.isFair);
      this.explain(trustsFlags(answer.hint) ? { pages, explainFlags } : { pages }, firstPage);
    }
  }
}

function startPage(answer: Exclude<HintAnswer, { kind: 'hint' }>): Page {
  switch (answer.kind) {
    case 'anchor':
      return page([t('hint.anchor')], { clue: [answer.cell] });
    case 'anyStart':
      return page([t('hint.firstClick')]);
    case 'blindStart':
      return page([t('hint.blindStart', { risk: describeRisk(answer.risk) })]);
    case 'notBegun':
      return page([t('hint.notBegun')]);
  }
}

function trustsFlags({ advice }: Hint): boolean {
  return (advice.kind === 'safe' || advice.kind === 'mine') && advice.detail.trustsFlags;
}
