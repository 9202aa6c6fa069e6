import { coach } from '../backend';
import type { Ask, Cell, Hint, SolveError, Verdict } from '../backend/types';
import type { Tiles } from '../board/tiles';
import { t } from '../text';
import { describeSolveError } from '../text/describe';
import { explainCell, explainHint, explainVerdict, type Page, page } from '../text/explain';
import { closeExplanation, explain, explanation, turnPage } from './explanation';
import {
  game,
  isDaily,
  isOver,
  isPlay,
  onUpdate,
  phase,
  revision,
  showJump,
  unopened,
} from './game';
import { here, pause } from './replay';

let lastMove: Cell | undefined;
/** The board as it was before the move that lost the game. */
let beforeLoss: Tiles | undefined;

onUpdate(({ happening, origin, patch }, before) => {
  if (patch && origin) lastMove = origin;
  if (happening === 'explosion') beforeLoss = before;
  if (happening === 'refused' && isDaily.value && !explanation.value) hint();
});

/** Asks the coach about the board as it stands, and shows the answer unless the board has moved on. */
export async function consult(
  ask: Partial<Ask>,
  toPages: (hint: Hint) => Page[],
  first = 0,
): Promise<void> {
  pause();
  const asked = revision.value;
  try {
    const hint = await coach.hint(here.value, { near: lastMove, explainsFlags: false, ...ask });
    if (!hint || asked !== revision.value) return;
    const { advice } = hint;
    const trustsFlags =
      (advice.kind === 'safe' || advice.kind === 'mine') && advice.detail.trustsFlags;
    const explainFlags = () => consult({ ...ask, explainsFlags: true }, toPages, ask.about ? 0 : 1);
    explain({ pages: toPages(hint), explainFlags: trustsFlags ? explainFlags : undefined }, first);
  } catch (error) {
    if (asked === revision.value)
      explain({ pages: [page([describeSolveError(error as SolveError)])] });
  }
}

/** Each time it is asked, it tells a little more. */
export function hint(): void {
  const { tiles, start, mode, role } = game.value;
  if (explanation.value) turnPage(1);
  else if (isOver.value || phase.value === 'paused') return;
  else if (role.kind !== 'position' && unopened.value === tiles.codes.length) {
    explain({ pages: [page([t(start ? 'hint.anchor' : 'hint.firstClick')], { safe: [start] })] });
  } else consult({}, (hint) => explainHint(hint, tiles, isPlay.value && mode === 'fair'));
}

export function askAbout(cell: Cell): void {
  consult({ about: cell }, (hint) => explainCell(hint, game.value.tiles));
}

/** Turns the board back to before the fatal move for as long as the explanation is open. */
export function showVerdict(verdict: Verdict): void {
  const { tiles } = game.value;
  const swap = () => {
    if (beforeLoss) tiles.exchange(beforeLoss);
    showJump();
  };
  closeExplanation();
  swap();
  explain({ pages: explainVerdict(verdict, tiles), onClose: swap });
}
