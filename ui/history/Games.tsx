import { useLayoutEffect, useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { Column, CommandError } from '../backend/generated/types';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Empty } from '../widgets/Empty';
import { Tabs } from '../widgets/Tabs';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import { GameTable } from './GameTable';
import type { TabProps } from './view';

const PAGE_LENGTH = 25;
const COLUMNS: Column[] = [
  'date',
  'board',
  'outcome',
  'time',
  'bbbv',
  'speed',
  'efficiency',
  'name',
];

interface Deletion {
  count: number;
  run: () => Promise<unknown>;
}

export function Games({ view, onChange, onWatch }: TabProps) {
  const { outcome, sort, offset } = view;
  const filter = { ...view.filter, outcome };
  const [deletion, setDeletion] = useState<Deletion>();
  const { value, error } = useAnswer(
    () => commands.listGames(filter, sort, offset, PAGE_LENGTH),
    [view.filter, outcome, sort, offset],
  );
  // Deleting can empty the last page.
  useLayoutEffect(() => {
    const lastOffset =
      value && PAGE_LENGTH * Math.floor(Math.max(value.total - 1, 0) / PAGE_LENGTH);
    if (lastOffset !== undefined && offset > lastOffset) onChange({ offset: lastOffset });
  }, [value]);
  if (!value) return <Unavailable error={error} />;

  const { total, entries } = value;
  const turn = (pages: number) => () => onChange({ offset: offset + pages * PAGE_LENGTH });
  return (
    <>
      <div class="toolbar">
        <Tabs
          label={t('statistics.columns.outcome')}
          names={[null, 'won', 'lost', 'abandoned'] as const}
          current={outcome}
          labelOf={(name) => t(`statistics.outcomes.${name ?? 'any'}`)}
          onChoose={(outcome) => onChange({ outcome, offset: 0 })}
        />
        <small class="range">
          {total > 0 &&
            t('statistics.range', { first: offset + 1, last: offset + entries.length, total })}
        </small>
        <Button
          look="icon"
          glyph="back"
          label={t('statistics.previous')}
          disabled={offset === 0}
          onClick={turn(-1)}
        />
        <Button
          look="icon"
          glyph="next"
          label={t('statistics.next')}
          disabled={offset + PAGE_LENGTH >= total}
          onClick={turn(1)}
        />
        <Button
          label={t('statistics.deleteAll')}
          disabled={total === 0}
          onClick={() => setDeletion({ count: total, run: () => commands.deleteEntries(filter) })}
        />
      </div>
      {total > 0 ? (
        <GameTable
          entries={entries}
          columns={COLUMNS.filter((column) => column !== 'board' || !filter.kind)}
          sort={sort}
          onSort={(sort) => onChange({ sort, offset: 0 })}
          onWatch={onWatch}
          onDelete={(id) => setDeletion({ count: 1, run: () => commands.deleteEntry(id) })}
        />
      ) : (
        <Empty advice={t('statistics.noGames')} />
      )}
      {deletion && (
        <Confirmation
          {...deletion}
          onClose={() => {
            setDeletion(undefined);
            // A new filter has the whole page ask again.
            onChange({ filter: { ...view.filter } });
          }}
        />
      )}
    </>
  );
}

function Confirmation({ count, run, onClose }: Deletion & { onClose: () => void }) {
  const [error, setError] = useState<CommandError>();
  return (
    <Dialog
      title={t('statistics.confirmDelete', { games: t('games', { count }) })}
      onClose={onClose}
    >
      <p>{t('statistics.noUndo')}</p>
      <Unavailable error={error} />
      <div class="answers">
        <Button look="primary" label={t('cancel')} onClick={onClose} />
        <Button label={t('statistics.delete')} onClick={() => run().then(onClose, setError)} />
      </div>
    </Dialog>
  );
}
