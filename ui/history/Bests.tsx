import type { Best, Kind } from '../backend/generated/types';
import { describeDate, describeKind, describeSeconds } from '../text/describe';

/** Best times, each of which leads to its board's statistics. */
export function Bests({ bests, onChoose }: { bests: Best[]; onChoose: (kind: Kind) => void }) {
  return (
    <div class="bests">
      {bests.map(({ kind, timeMs, startedAt }) => (
        <button key={describeKind(kind)} type="button" class="tile" onClick={() => onChoose(kind)}>
          <span>{describeKind(kind)}</span> <strong>{describeSeconds(timeMs)}</strong>{' '}
          <small>{describeDate(startedAt)}</small>
        </button>
      ))}
    </div>
  );
}
