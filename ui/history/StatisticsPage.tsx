import { useLayoutEffect, useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { CommandError, Filter, Kind } from '../backend/generated/types';
import { t } from '../text';
import { describeKind } from '../text/describe';
import { describeCommandError } from '../text/errors';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Tabs } from '../widgets/Tabs';
import { useAnswer } from '../widgets/use-answer';
import { Games } from './Games';
import { Overview } from './Overview';
import { Records } from './Records';
import { firstView, type Tab, type View, viewBeforeReplay, viewToOpen } from './view';

const TABS = { overview: Overview, records: Records, games: Games };

export function StatisticsPage({ imported, ownKind }: { imported: boolean; ownKind: Kind }) {
  const [view, setView] = useState(
    viewToOpen.peek() || (!imported && viewBeforeReplay.peek()) || firstView(imported, ownKind),
  );
  const [watchError, setWatchError] = useState<CommandError>();
  useLayoutEffect(() => {
    viewBeforeReplay.value = undefined;
    viewToOpen.value = undefined;
  }, []);
  const { tab, filter } = view;
  function changeView(changes: Partial<View>): void {
    setView((before) => ({ ...before, ...changes }));
    setWatchError(undefined);
  }
  const change = (changes: Partial<Filter>) =>
    changeView({ filter: { ...filter, ...changes }, offset: 0 });
  function watch(id: number): void {
    commands.watchEntry(id).then(() => {
      viewBeforeReplay.value = view;
    }, setWatchError);
  }
  const Contents = TABS[tab];
  return (
    <Dialog title={t('statistics.title')} isPage>
      <div class="toolbar">
        <Tabs
          label={t('statistics.title')}
          names={Object.keys(TABS) as Tab[]}
          current={tab}
          labelOf={(name) => t(`statistics.tabs.${name}`)}
          onChoose={(tab) => changeView({ tab })}
        />
        <Tabs
          label={t('statistics.source.label')}
          names={[false, true]}
          current={filter.imported}
          labelOf={(imported) =>
            t(imported ? 'statistics.source.imported' : 'statistics.source.own')
          }
          onChoose={(imported) => change({ imported, kind: imported ? null : ownKind })}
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
      {watchError && (
        <p id="watch-error" class="field-error" role="alert">
          {t('statistics.cannotWatch', { cause: describeCommandError(watchError) })}
        </p>
      )}
      <div class="page-body">
        <Contents view={view} onChange={changeView} onWatch={watch} />
      </div>
      <div class="answers">
        <Button label={t('statistics.exportCsv')} onClick={() => commands.exportCsv(filter)} />
        <Button label={t('statistics.backUp')} onClick={commands.backUp} />
        <Button
          label={t('statistics.restore')}
          onClick={() => commands.restore().then(() => change({}))}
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
  const played = useAnswer(() => commands.kinds(filter.imported), [filter]).value ?? [];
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
