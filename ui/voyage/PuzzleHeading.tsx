import type { PuzzleSource } from '../backend/generated/types';
import { t } from '../text';
import { nameOfPuzzle } from './progress';

export function PuzzleHeading({ source }: { source: PuzzleSource }) {
  return (
    <span id="puzzle-heading">
      <strong>{nameOfPuzzle(source)}</strong>{' '}
      {source.kind === 'opened' && source.count > 1 && (
        <small>{t('voyage.level', { number: source.number, total: source.count })}</small>
      )}
    </span>
  );
}
