import { commands } from '../backend/generated/commands';
import type { Column } from '../backend/generated/types';
import { t } from '../text';
import { Tabs } from '../widgets/Tabs';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import { GameTable } from './GameTable';
import { OtherBoards } from './OtherBoards';
import type { TabProps } from './view';

export function Records(props: TabProps) {
  const { view, onChange, onWatch } = props;
  const { filter, rankBy } = view;
  const { value, error } = useAnswer(() => commands.records(filter, rankBy), [filter, rankBy]);
  if (!filter.kind) return <OtherBoards {...props} />;
  if (!value) return <Unavailable error={error} />;
  return (
    <>
      <div class="toolbar">
        <Tabs<Column>
          label={t('statistics.rankBy')}
          names={['time', 'speed', 'efficiency']}
          current={rankBy}
          labelOf={(name) => t(`statistics.columns.${name}`)}
          onChoose={(rankBy) => onChange({ rankBy })}
        />
      </div>
      {value.length > 0 ? (
        <GameTable
          entries={value}
          columns={['time', 'bbbv', 'speed', 'efficiency', 'date', 'name']}
          isRanked
          onWatch={onWatch}
        />
      ) : (
        <OtherBoards {...props} />
      )}
    </>
  );
}
