import { useState } from 'preact/hooks';
import { history } from '../../backend';
import type { Column, Entry, Filter, HistoryError } from '../../backend/types';
import { t } from '../../text';
import { Tabs } from '../Tabs';
import { useAnswer } from '../use-answer';
import { GameTable } from './GameTable';
import { Unavailable } from './Unavailable';

export function Records({ filter }: { filter: Filter }) {
  const [column, setColumn] = useState<Column>('time');
  const { value, error } = useAnswer<Entry[], HistoryError>(
    () => history.records(filter, column),
    [filter, column],
  );
  if (!filter.kind) return <p class="empty">{t('statistics.chooseKind')}</p>;
  if (!value) return <Unavailable error={error} />;
  return (
    <>
      <div class="toolbar">
        <Tabs<Column>
          label={t('statistics.rankBy')}
          names={['time', 'speed', 'efficiency']}
          current={column}
          labelOf={(name) => t(`statistics.columns.${name}`)}
          onChoose={setColumn}
        />
      </div>
      {value.length > 0 ? (
        <GameTable
          entries={value}
          columns={['time', 'bbbv', 'speed', 'efficiency', 'date', 'name']}
          isRanked
        />
      ) : (
        <p class="empty">{t('statistics.noWins')}</p>
      )}
    </>
  );
}
