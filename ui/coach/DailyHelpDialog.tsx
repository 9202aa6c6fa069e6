import { commands } from '../backend/generated/commands';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import type { Coach } from './coach';
import type { Odds } from './odds';

/** Rust's question before a hint or the odds cost the day's one attempt. */
export function DailyHelpDialog({ coach, odds }: { coach: Coach; odds: Odds }) {
  function decline(): void {
    odds.isOn.value = false;
    commands.decline();
  }
  async function accept(): Promise<void> {
    await commands.accept(0);
    // The odds ask again by themselves when the game goes on.
    if (!odds.isOn.value) coach.hint();
  }
  return (
    <Dialog title={t('dailyHelp.title')} onClose={decline}>
      <p>{t('dailyHelp.body')}</p>
      <div class="answers">
        <Button look="primary" label={t('dailyHelp.decline')} onClick={decline} />
        <Button label={t('dailyHelp.accept')} onClick={accept} />
      </div>
    </Dialog>
  );
}
