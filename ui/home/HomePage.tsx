import { t } from '../text';
import { Dialog } from '../widgets/Dialog';

export function HomePage() {
  return (
    <Dialog title={t('home.title')} isPage>
      <p>{t('daily.about')}</p>
    </Dialog>
  );
}
