import { catalogue } from '../backend/catalogue';
import type { Level, LevelCheck, TypedLevel } from '../backend/generated/types';
import { t } from '../text';
import { NumberField } from '../widgets/NumberField';
import { LEVEL_FIELDS } from './typed-level';

interface CustomProps {
  typed: TypedLevel;
  check: LevelCheck | undefined;
  onType: (change: Partial<TypedLevel>) => void;
}

export function CustomFields({ typed, check, onType }: CustomProps) {
  return (
    <div class="custom-fields">
      {LEVEL_FIELDS.map((field) => (
        <NumberField
          key={field}
          id={`custom-${field}`}
          name={field}
          label={t(`custom.${field}`)}
          typed={typed[field]}
          check={check?.[field]}
          onType={(text) => onType({ [field]: text })}
        />
      ))}
      {check?.isTooLargeForFair && (
        <p class="field-error">
          {t('modes.tooLargeForFair', { cells: catalogue.value.fairMostCells })}
        </p>
      )}
      <small>{check?.level && describeDensity(check.level)}</small>
    </div>
  );
}

function describeDensity({ width, height, mines }: Level): string {
  return t('custom.density', { percent: ((100 * mines) / (width * height)).toFixed(1) });
}
