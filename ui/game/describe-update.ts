import type { Update } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import { t } from '../text';
import { describeSeconds } from '../text/describe';
import { describeCell, describePlace } from '../text/speech';
import type { Game } from './game';

/** What a screen reader says of an update. A loss is left to the result, which has its verdict. */
export function describeUpdate(
  { tiles, role }: Game,
  { effect, origin, progress }: Update,
  before: Tiles | undefined,
  wasPaused: boolean,
): string | undefined {
  const isPaused = progress.phase === 'paused';
  if (effect === 'won') return `${t('result.won')} ${describeSeconds(progress.elapsedMs)}`;
  if (progress.phase === 'lost' || effect === 'refused') return undefined;
  if (effect === 'progress' && isPaused !== wasPaused)
    return t(isPaused ? 'board.paused' : 'speech.resumed');
  if (!origin) return undefined;
  if (!before) return t('speech.nothing');
  if (effect === 'progress') return t('speech.undone', { place: describePlace(origin) });
  const count = before.countOpenedIn(tiles);
  const isChord = !(before.has(origin) && before.at(origin) !== tiles.at(origin));
  if (effect === 'mark' && isChord) return t('speech.flaggedAround');
  return role.kind !== 'position' && (count > 1 || isChord)
    ? t('speech.opened', { count })
    : describeCell(tiles, origin);
}
