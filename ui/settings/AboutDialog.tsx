import { t } from '../text';
import { Dialog } from '../widgets/Dialog';

export function AboutDialog() {
  return (
    <Dialog title={t('about.title')}>
      <p>{t('about.privacy')}</p>
    </Dialog>
  );
}
