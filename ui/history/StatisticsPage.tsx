import { useLayoutEffect, useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { CommandError, Filter, Kind } from '../backend/generated/types';
import { t } from '../text';
import { describeCommandError } from '../text/errors';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Tabs } from '../widgets/Tabs';
import { useAnswer } from '../widgets/use-answer';
import { Filters } from './Filters';
import { Games } from './Games';
import { NoGames } from './NoGames';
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
  const played = useAnswer(() => commands.kinds(filter.imported), [filter]).value;
  // With no game there is nothing to filter or export.
  const isEmpty = played?.length === 0;
  const Contents = TABS[tab];
  return (
    <Dialog title={t('statistics.title')} isPage>
      <div class="toolbar">
        {!isEmpty && (
          <Tabs
            label={t('statistics.title')}
            names={Object.keys(TABS) as Tab[]}
            current={tab}
            labelOf={(name) => t(`statistics.tabs.${name}`)}
            onChoose={(tab) => changeView({ tab })}
          />
        )}
        <Tabs
          label={t('statistics.source.label')}
          names={[false, true]}
          current={filter.imported}
          labelOf={(imported) =>
            t(imported ? 'statistics.source.imported' : 'statistics.source.own')
          }
          onChoose={(imported) => change({ imported, kind: imported ? null : ownKind })}
        />
        {!isEmpty && <Filters filter={filter} played={played ?? []} onChange={change} />}
      </div>
      {watchError && (
        <p id="watch-error" class="field-error" role="alert">
          {t('statistics.cannotWatch', { cause: describeCommandError(watchError) })}
        </p>
      )}
      <div class="page-body">
        {isEmpty ? (
          <NoGames imported={filter.imported} />
        ) : (
          <Contents view={view} onChange={changeView} onWatch={watch} />
        )}
      </div>
      <div class="answers">
        {!isEmpty && (
          <Button label={t('statistics.exportCsv')} onClick={() => commands.exportCsv(filter)} />
        )}
        <Button label={t('statistics.backUp')} onClick={commands.backUp} />
        <Button
          label={t('statistics.restore')}
          onClick={() => commands.restore().then(() => change({}))}
        />
      </div>
    </Dialog>
  );
}
