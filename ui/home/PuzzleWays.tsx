import { commands } from '../backend/generated/commands';
import type { SeaChart } from '../backend/generated/types';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { describePercent } from '../text/describe';
import { nameOfNext, nameOfPuzzle, tallyAll } from '../voyage/progress';
import { Way } from './Way';

export function PuzzleWays({ chart }: { chart: SeaChart }) {
  const [counts, [unfinished]] = [tallyAll(chart), chart.unfinished];
  const facts = [t('voyage.solved', counts), nameOfNext(chart)];
  return (
    <>
      <Way
        glyph="boat"
        name={t('voyage.title')}
        about={
          counts.solved > 0 ? facts.filter(Boolean).join(' · ') : t('voyage.invitation', counts)
        }
        isWaiting={chart.next !== null}
        onClick={() => openDialog({ kind: 'voyage' })}
      >
        <span class="gauge" style={{ '--share': describePercent(counts.solved / counts.total) }} />
      </Way>
      <Way
        glyph="endless"
        name={t('endless.title')}
        about={t('menu.endless.about')}
        onClick={() => openDialog({ kind: 'endless' })}
      />
      {unfinished && (
        <Way
          glyph="play"
          name={t('voyage.resume')}
          about={nameOfPuzzle(unfinished.source)}
          isWaiting
          onClick={() => commands.playPuzzle(unfinished.name)}
        />
      )}
    </>
  );
}
