import { useState } from 'preact/hooks';
import { catalogue } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { Controls } from '../backend/generated/types';
import { closeDialog } from '../shared/dialog';
import { t } from '../text';
import { describeLevel } from '../text/describe';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { NumberField } from '../widgets/NumberField';
import { Tabs } from '../widgets/Tabs';
import { useAnswer } from '../widgets/use-answer';

function choose(seconds: number | null): void {
  commands.chooseLimit(seconds);
  closeDialog();
}

export function CountdownDialog({ next, suggestedLimit }: Controls) {
  const [typed, setTyped] = useState(String(suggestedLimit));
  const check = useAnswer(() => commands.checkLimit(typed), [typed]).value;
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // The check on show may be a keystroke behind.
    const { value } = await commands.checkLimit(typed);
    if (value !== null) choose(value);
  }
  return (
    <Dialog title={t('countdown.title')}>
      <form onSubmit={submit}>
        <p>{t('countdown.about', { board: describeLevel(next.level) })}</p>
        <NumberField
          id="limit"
          name="seconds"
          label={t('countdown.seconds')}
          typed={typed}
          check={check}
          onType={setTyped}
        />
        <div class="toolbar">
          <Tabs
            label={t('countdown.seconds')}
            names={catalogue.value.usualLimits}
            current={check?.value}
            labelOf={String}
            onChoose={(limit) => setTyped(String(limit))}
          />
        </div>
        <div class="answers">
          {next.challenge && <Button label={t('countdown.leave')} onClick={() => choose(null)} />}
          <button type="submit" class="button primary">
            {t('custom.start')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
