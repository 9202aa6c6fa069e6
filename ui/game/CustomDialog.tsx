import { useState } from 'preact/hooks';
import { catalogue } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { Level } from '../backend/generated/types';
import { closeDialog } from '../shared/dialog';
import { t } from '../text';
import { Dialog } from '../widgets/Dialog';
import { NumberField } from '../widgets/NumberField';
import { useAnswer } from '../widgets/use-answer';
import { LEVEL_FIELDS, typedLevel } from './typed-level';

export function CustomDialog({ level }: { level: Level }) {
  const [typed, setTyped] = useState(typedLevel(level));
  const check = useAnswer(() => commands.checkLevel(typed, false), [typed]).value;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // The check on show may be a keystroke behind.
    const latest = await commands.checkLevel(typed, false);
    const wrong = LEVEL_FIELDS.find((field) => latest[field].value === null);
    if (wrong) document.getElementById(`custom-${wrong}`)?.focus();
    if (!latest.level) return;
    commands.chooseLevel(latest.level);
    closeDialog();
  }

  return (
    <Dialog title={t('custom.title')}>
      <form onSubmit={submit}>
        {LEVEL_FIELDS.map((field) => (
          <NumberField
            key={field}
            id={`custom-${field}`}
            name={field}
            label={t(`custom.${field}`)}
            typed={typed[field]}
            check={check?.[field]}
            onType={(text) => setTyped((others) => ({ ...others, [field]: text }))}
          />
        ))}
        {check?.isTooLargeForFair && (
          <p class="field-error">
            {t('modes.tooLargeForFair', { cells: catalogue.value.fairMostCells })}
          </p>
        )}
        <div class="answers">
          <small>{check?.level && describeDensity(check.level)}</small>
          <button type="submit" class="button primary">
            {t('custom.start')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function describeDensity({ width, height, mines }: Level): string {
  return t('custom.density', { percent: ((100 * mines) / (width * height)).toFixed(1) });
}
