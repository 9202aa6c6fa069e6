import { commands } from '../backend/generated/commands';
import { t } from '../text';
import { Empty } from '../widgets/Empty';
import { useAnswer } from '../widgets/use-answer';
import { Bests } from './Bests';
import type { TabProps } from './view';

/** Shown where no one board's wins can be. */
export function OtherBoards({ view: { filter }, onChange }: TabProps) {
  const bests = useAnswer(() => commands.recentBests(filter), [filter]).value;
  if (!bests) return null;
  if (bests.length === 0) {
    return <Empty advice={t(filter.imported ? 'statistics.noImports' : 'statistics.noWins')} />;
  }
  return (
    <section>
      <p class="lead">{t(filter.kind ? 'statistics.noWinsHere' : 'statistics.chooseKind')}</p>
      <Bests bests={bests} onChoose={(kind) => onChange({ filter: { ...filter, kind } })} />
    </section>
  );
}
