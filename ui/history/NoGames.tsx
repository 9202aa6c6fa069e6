import { t } from '../text';
import { Empty } from '../widgets/Empty';

/** Statistics before any game has been played, or any imported. */
export function NoGames({ imported }: { imported: boolean }) {
  return (
    <Empty
      title={t('statistics.welcome')}
      advice={t(imported ? 'statistics.noImports' : 'statistics.firstGame')}
    />
  );
}
