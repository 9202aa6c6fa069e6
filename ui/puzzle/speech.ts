// A puzzle's cells, clues and moves, in words.

import type { PuzzleView, ShownClue } from '../backend/generated/types';
import { t } from '../text';
import { cellsOf, clueAt, letterOf, regionsOf, totalOf } from './clues';
import { isOnMine } from './explain-clue';
import type { Layout } from './layout';

const COMPASS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;
export const PENCILS = ['circle', 'triangle', 'square', 'diamond'] as const;

const list = (parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(t('puzzlePage.comma'));

export const sentences = (parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(t('puzzlePage.stop'));

export class Speech {
  constructor(
    private readonly view: PuzzleView,
    private readonly layout: Layout,
  ) {}

  place(cell: number): string {
    const { x, y } = this.layout.spot(cell).cell;
    return t('speech.place', { column: x + 1, row: y + 1 });
  }

  cell(cell: number): string {
    const { view } = this;
    const [shown, pencil] = [clueAt(view, { cell }), PENCILS[view.pencil[cell] ?? -1]];
    const regions = regionsOf(view).filter(({ clue }) => clue.cells.includes(cell));
    return list([
      this.place(cell),
      this.state(cell),
      shown ? this.clue(shown) : view.cells[cell] === false && t('puzzlePage.noClue'),
      view.about.doubles.includes(cell) && t('puzzlePage.double'),
      ...regions.map((region) => this.region(region)),
      pencil && t(`puzzlePage.pencils.${pencil}`),
    ]);
  }

  /** What it says, of which cells, and how far it is met. */
  clue(shown: ShownClue): string {
    const { clue, found, isDone } = shown;
    const covered = cellsOf(shown).filter((cell) => this.view.cells[cell] === null).length;
    const mines = t('puzzlePage.mines', { count: clue.count });
    return list([
      t(`puzzlePage.says.${clue.rule ?? 'exact'}`, { mines, scope: this.scope(shown) }),
      isDone ? t('puzzlePage.finished') : t('puzzlePage.progress', { found, covered }),
    ]);
  }

  /** Each cell that a clue counts, in its order. */
  counted(shown: ShownClue): string {
    return sentences(cellsOf(shown).map((cell) => list([this.place(cell), this.state(cell)])));
  }

  minesLeft(): string | undefined {
    const total = totalOf(this.view);
    return total && t('puzzlePage.minesLeft', { mines: total.clue.count - total.found });
  }

  status(): string {
    const { cells, slips, hints } = this.view;
    const covered = cells.filter((cell) => cell === null).length;
    return sentences([this.minesLeft(), t('puzzlePage.status', { covered, slips, hints })]);
  }

  private state(cell: number): string {
    const isMine = this.view.cells[cell];
    if (isMine === null) return t('speech.tiles.covered');
    return t(isMine ? 'speech.tiles.flaggedMine' : 'puzzlePage.safe');
  }

  private region({ id }: ShownClue): string {
    const place = regionsOf(this.view).findIndex((region) => region.id === id);
    return t('puzzlePage.region', { letter: letterOf(place) });
  }

  private scope(shown: ShownClue): string {
    const cells = cellsOf(shown);
    const [count, post] = [cells.length, this.layout.posts.find(({ clue }) => clue === shown.id)];
    if (shown.kind === 'total') return t('puzzlePage.scopes.total');
    if (isOnMine(shown.clue, this.view)) return t('puzzlePage.scopes.counted', { count });
    if (shown.kind === 'number') {
      const reach = this.view.about.rules.includes('cross') ? 'plus' : 'around';
      return t(`puzzlePage.scopes.${reach}`, { count });
    }
    if (!post) return t('puzzlePage.scopes.region', { region: this.region(shown), count });
    const way = t(`speech.compass.${COMPASS.at(Math.round(post.angle / 45)) ?? 'e'}`);
    return t('puzzlePage.scopes.line', { count, way, place: this.place(cells[0] ?? 0) });
  }
}
