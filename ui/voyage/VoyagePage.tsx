import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { SeaChart } from '../backend/generated/types';
import { puzzle } from '../puzzle/puzzle';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import { ChartMap } from './ChartMap';
import { IslandPanel } from './IslandPanel';
import { nameOfNext, tallyAll } from './progress';

export function VoyagePage() {
  const chart = useAnswer(commands.seaChart, []).value;
  return (
    <Dialog title={t('voyage.title')} isPage>
      {chart && <Voyage {...chart} />}
    </Dialog>
  );
}

function Voyage(chart: SeaChart) {
  const { islands, next, failure } = chart;
  const source = puzzle.peek()?.source;
  const reached = islands.find(({ stages }) => stages.some(({ name }) => name === next));
  const [name, choose] = useState(source?.kind === 'voyage' ? source.island : reached?.name);
  const chosen = islands.find((island) => island.name === name) ?? islands[0];
  if (!chosen) return null;
  return (
    <div id="voyage" class="page-body">
      <div class="toolbar">
        {next && (
          <Button
            id="continue-voyage"
            look="primary"
            glyph="play"
            label={t('voyage.continue', { stage: nameOfNext(chart) })}
            onClick={() => commands.playPuzzle(next)}
          />
        )}
        <Button
          glyph="endless"
          label={t('endless.title')}
          onClick={() => openDialog({ kind: 'endless' })}
        />
        <p>
          {!next && <strong>{t('voyage.done')} </strong>}
          {t('voyage.progress', tallyAll(chart))}
        </p>
      </div>
      {failure && <Unavailable error={{ kind: 'history', cause: failure }} />}
      <ChartMap islands={islands} chosen={chosen} reached={reached} onChoose={choose} />
      <IslandPanel island={chosen} next={next} />
      <small>{t('voyage.free')}</small>
    </div>
  );
}
