// One puzzle on the page: the tools in hand, what the page is telling, and the player's intents.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { Note, PuzzleView, Slip } from '../backend/generated/types';
import { announce } from '../shared/announcer';
import { sounds } from '../sound/sounds';
import { t } from '../text';
import { clueAt, type Target } from './clues';
import { explainHint, type PuzzlePage } from './explain';
import { finishPage } from './explain-page';
import { Layout } from './layout';
import { isLeaving, openings } from './puzzle';
import { Speech, sentences } from './speech';
import { Zoom } from './zoom';

/** A move that changes more is only counted aloud. */
const MOST_CELLS_READ = 6;

export type Tool = 'pencil' | 'pen';

export type Message =
  | { kind: 'hint'; pages: PuzzlePage[]; at: number }
  | { kind: 'slip'; slip: Slip; showsLayout: boolean }
  | { kind: 'restart' };

/** The desk of the puzzle page, while that is open. */
export const openDesk = signal<Desk>();

export class Desk {
  readonly layout: Layout;
  readonly zoom: Zoom;
  readonly speech = computed(() => new Speech(this.view.value, this.layout));
  readonly tool = signal<Tool>();
  readonly colour = signal(0);
  readonly message = signal<Message>();
  /** Under the pointer, or else with the focus. */
  readonly pointed = signal<Target>();
  readonly hintPage = computed(() => {
    const message = this.message.value;
    return message?.kind === 'hint' ? message.pages[message.at] : undefined;
  });
  private readonly opening = openings.peek();
  private isAwaitingHint = false;

  constructor(readonly view: ReadonlySignal<PuzzleView>) {
    this.layout = new Layout(view.peek());
    this.zoom = new Zoom(this.layout.box);
  }

  /** Rust gives every intent to the puzzle in its hand, which may already be the next one. */
  get isLive(): boolean {
    return openings.value === this.opening && !isLeaving.value;
  }

  /** Opens or marks a covered cell, or finishes a clue. */
  play(target: Target, mine: boolean): void {
    const { cell } = target;
    const shown = clueAt(this.view.value, target);
    if (cell !== undefined && this.view.value.cells[cell] === null)
      this.move(() => commands.settleCell(cell, mine));
    else if (shown) this.move(() => commands.finishClue(shown.id));
  }

  async pencil(cell: number, colour: number): Promise<void> {
    if (!this.isLive) return;
    await commands.takeNote({ kind: 'pencil', cell, colour });
    announce(this.speech.value.cell(cell));
  }

  async draw(points: Extract<Note, { kind: 'stroke' }>['points']): Promise<void> {
    if (!this.isLive) return;
    await commands.takeNote({ kind: 'stroke', colour: this.colour.value, points });
  }

  wipe(): void {
    if (!this.isLive) return;
    commands.takeNote({ kind: 'wipe' });
    announce(t('puzzlePage.wiped'));
  }

  undo(): void {
    if (this.view.value.canUndo) this.rewind(commands.undoPuzzle, t('puzzlePage.undone'));
  }

  redo(): void {
    if (this.view.value.canRedo) this.rewind(commands.redoPuzzle, t('puzzlePage.redone'));
  }

  askToRestart(): void {
    if (!this.isLive) return;
    this.tell({ kind: 'restart' }, describeRestart(this.view.value));
  }

  restart(): void {
    this.rewind(commands.restartPuzzle, t('puzzlePage.restart.done'));
  }

  /** Asks for a hint, or turns the page of the one that is open. */
  async hint(): Promise<void> {
    if (this.hintPage.value) return this.turnPage(1);
    if (this.view.value.isSolved || this.isAwaitingHint || !this.isLive) return;
    this.isAwaitingHint = true;
    const hint = await commands.puzzleHint().finally(() => {
      this.isAwaitingHint = false;
    });
    if (!this.isLive) return;
    const pages = explainHint(hint, this.view.value);
    this.tell({ kind: 'hint', pages, at: 0 }, pages[0]?.spoken);
  }

  turnPage(by: number): void {
    const message = this.message.value;
    if (message?.kind !== 'hint') return;
    const at = message.pages[message.at + by] ? message.at + by : message.at;
    this.tell({ ...message, at }, message.pages[at]?.spoken);
  }

  toggleSlipLayout(): void {
    const message = this.message.value;
    if (message?.kind !== 'slip') return;
    const places = message.slip.layout.map((cell) => this.speech.value.place(cell));
    const showsLayout = !message.showsLayout;
    const words = showsLayout ? sentences([t('puzzlePage.slip.ghosts'), ...places]) : '';
    this.tell({ ...message, showsLayout }, words);
  }

  dismiss(): void {
    this.message.value = undefined;
  }

  private tell(message: Message, words = ''): void {
    this.message.value = message;
    announce(words);
  }

  private async move(send: () => Promise<Slip | null>): Promise<void> {
    if (!this.isLive) return;
    const before = this.view.value.cells;
    const slip = await send();
    if (slip) {
      sounds.play('open', 0, 0.55);
      return this.tell({ kind: 'slip', slip, showsLayout: false }, describeSlip(slip));
    }
    const { cells, isSolved } = this.view.value;
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== before[cell]);
    if (changed.length === 0) return announce(t('speech.nothing'));
    const opened = changed.filter((cell) => !cells[cell]).length;
    sounds.playEffect(isSolved ? 'won' : opened > 0 ? 'reveal' : 'mark', 0, opened);
    this.followHint(changed);
    announce(isSolved ? describeWin(this.view.value) : this.describeChange(changed, opened));
  }

  /** A move makes a hint's reasons untrue, so only the marks of the cells that it decides stay. */
  private followHint(changed: number[]): void {
    const view = this.view.value;
    const decided = (this.hintPage.value?.cells ?? []).filter(
      ({ mark }) => mark === 'safe' || mark === 'mine',
    );
    const cells = decided.filter(({ id }) => view.cells[id] === null);
    const isFollowing = changed.every((cell) => decided.some(({ id }) => id === cell));
    if (isFollowing && cells.length > 0) {
      const page = finishPage({ sentences: [t('puzzlePage.finishMarked')], cells }, view);
      this.message.value = { kind: 'hint', pages: [page], at: 0 };
    } else this.dismiss();
  }

  private describeChange(changed: number[], opened: number): string {
    const [speech, flagged] = [this.speech.value, changed.length - opened];
    const cells =
      changed.length > MOST_CELLS_READ
        ? [t('puzzlePage.settled', { opened, flagged })]
        : changed.map((cell) => speech.cell(cell));
    return sentences([...cells, flagged > 0 && speech.minesLeft()]);
  }

  private async rewind(send: () => Promise<null>, words: string): Promise<void> {
    if (!this.isLive) return;
    this.dismiss();
    await send();
    announce(sentences([words, this.speech.value.status()]));
  }
}

export function describeSlip({ isMine }: Slip): string {
  return t(isMine ? 'puzzlePage.slip.flagged' : 'puzzlePage.slip.opened');
}

export const describeRestart = ({ isSolved }: PuzzleView) =>
  t(`puzzlePage.restart.${isSolved ? 'questionSolved' : 'question'}`);

export const isPerfect = ({ slips, hints }: PuzzleView) => slips + hints === 0;

export function describeTally(view: PuzzleView): string {
  const { slips, hints } = view;
  return isPerfect(view) ? t('puzzlePage.perfect') : t('puzzlePage.tally', { slips, hints });
}

function describeWin(view: PuzzleView): string {
  return `${t('puzzlePage.solved')} ${describeTally(view)}`;
}
