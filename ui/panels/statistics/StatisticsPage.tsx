import { useState } from 'preact/hooks';
import { history } from '../../backend';
import type { Filter, HistoryError, Kind } from '../../backend/types';
import { currentKind } from '../../state/actions';
import { t } from '../../text';
import { describeKind } from '../../text/describe';
import { Button } from '../Button';
import { Dialog } from '../dialogs/Dialog';
import { Tabs } from '../Tabs';
import { useAnswer } from '../use-answer';
import { Games } from './Games';
import { Overview } from './Overview';
import { Records } from './Records';

const TABS = { overview: Overview, records: Records, games: Games };
type Tab = keyof typeof TABS;

export function StatisticsPage({ imported }: { imported: boolean }) {
  const [tab, setTab] = useState<Tab>(imported ? 'games' : 'overview');
  const [filter, setFilter] = useState<Filter>({
    imported,
    kind: imported ? null : currentKind(),
    outcome: null,
    noFlags: false,
    noPauses: false,
  });
  const change = (changes: Partial<Filter>) => setFilter({ ...filter, ...changes });
  const Contents = TABS[tab];
  return (
    <Dialog title={t('statistics.title')} isPage>
      <div class="toolbar">
        <Tabs
          label={t('statistics.title')}
          names={Object.keys(TABS) as Tab[]}
          current={tab}
          labelOf={(name) => t(`statistics.tabs.${name}`)}
          onChoose={setTab}
        />
        <Tabs
          label={t('statistics.source.label')}
          names={[false, true]}
          current={filter.imported}
          labelOf={(imported) =>
            t(imported ? 'statistics.source.imported' : 'statistics.source.own')
          }
          onChoose={(imported) => change({ imported, kind: imported ? null : currentKind() })}
        />
        <KindChoice filter={filter} onChoose={(kind) => change({ kind })} />
        {(['noFlags', 'noPauses'] as const).map((name) => (
          <Button
            key={name}
            label={t(`statistics.${name}`)}
            pressed={filter[name]}
            onClick={() => change({ [name]: !filter[name] })}
          />
        ))}
      </div>
      <div class="page-body">
        <Contents filter={filter} />
      </div>
      <div class="answers">
        <Button label={t('statistics.exportCsv')} onClick={() => history.exportCsv(filter)} />
        <Button label={t('statistics.backUp')} onClick={history.backUp} />
        <Button
          label={t('statistics.restore')}
          onClick={() => history.restore().then(() => change({}))}
        />
      </div>
    </Dialog>
  );
}

function KindChoice({
  filter,
  onChoose,
}: {
  filter: Filter;
  onChoose: (kind: Kind | null) => void;
}) {
  const played =
    useAnswer<Kind[], HistoryError>(() => history.kinds(filter.imported), [filter]).value ?? [];
  const kinds = new Map(
    [...played, ...(filter.kind ? [filter.kind] : [])].map((kind) => [describeKind(kind), kind]),
  );
  return (
    <select
      name="kind"
      aria-label={t('statistics.kind')}
      value={filter.kind ? describeKind(filter.kind) : ''}
      onChange={({ currentTarget }) => onChoose(kinds.get(currentTarget.value) ?? null)}
    >
      <option value="">{t('statistics.everyKind')}</option>
      {[...kinds.keys()].map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}
