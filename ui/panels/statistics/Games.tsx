import { useMemo, useState } from 'preact/hooks';
import { history } from '../../backend';
import type { Column, Filter, HistoryError, Outcome, Page, Sort } from '../../backend/types';
import { t } from '../../text';
import { Button } from '../Button';
import { Dialog } from '../dialogs/Dialog';
import { Tabs } from '../Tabs';
import { useAnswer } from '../use-answer';
import { GameTable } from './GameTable';
import { Unavailable } from './Unavailable';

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

export function Games(props: { filter: Filter }) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [sort, setSort] = useState<Sort>({ column: 'date', descending: true });
  const [deletion, setDeletion] = useState<Deletion>();
  const [deleted, setDeleted] = useState(0);
  // A new query starts again from its first page.
  const query = useMemo(
    () => ({ filter: { ...props.filter, outcome }, sort }),
    [props.filter, outcome, sort, deleted],
  );
  const [place, setPlace] = useState({ query, offset: 0 });
  const offset = place.query === query ? place.offset : 0;
  const { value, error } = useAnswer<Page, HistoryError>(
    () => history.list(query.filter, sort, offset, PAGE_LENGTH),
    [query, offset],
  );
  if (!value) return <Unavailable error={error} />;

  const { total, entries } = value;
  const turn = (pages: number) => () => setPlace({ query, offset: offset + pages * PAGE_LENGTH });
  return (
    <>
      <div class="toolbar">
        <Tabs
          label={t('statistics.columns.outcome')}
          names={[null, 'won', 'lost', 'abandoned'] as const}
          current={outcome}
          labelOf={(name) => t(`statistics.outcomes.${name ?? 'any'}`)}
          onChoose={setOutcome}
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
          onClick={() => setDeletion({ count: total, run: () => history.deleteAll(query.filter) })}
        />
      </div>
      {total > 0 ? (
        <GameTable
          entries={entries}
          columns={COLUMNS.filter((column) => column !== 'board' || !props.filter.kind)}
          sort={sort}
          onSort={setSort}
          onDelete={(id) => setDeletion({ count: 1, run: () => history.delete(id) })}
        />
      ) : (
        <p class="empty">{t('statistics.noGames')}</p>
      )}
      {deletion && (
        <Confirmation
          {...deletion}
          onClose={() => {
            setDeletion(undefined);
            setDeleted(deleted + 1);
          }}
        />
      )}
    </>
  );
}

function Confirmation({ count, run, onClose }: Deletion & { onClose: () => void }) {
  const [error, setError] = useState<HistoryError>();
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
