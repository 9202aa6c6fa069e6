import { commands } from '../backend/generated/commands';
import { settings } from '../shared/settings';
import { t } from '../text';
import { Button } from '../widgets/Button';

/** Shows or hides the figures, of results and replays alike. */
export function DetailsButton() {
  const showsDetails = settings.value?.showsDetails ?? false;
  return (
    <Button
      look="quiet"
      label={t('result.details')}
      pressed={showsDetails}
      onClick={() => commands.changeSettings({ showsDetails: !showsDetails })}
    />
  );
}
