import { catalogue } from '../backend/catalogue';
import type { Density, LevelCheck, TypedLevel } from '../backend/generated/types';
import { t } from '../text';
import { describePercent } from '../text/describe';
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
      <small>{check?.density && describeDensity(check.density)}</small>
    </div>
  );
}

function describeDensity({ cells, share, expert }: Density): string {
  return t('custom.density', {
    cells,
    share: describePercent(share, 1),
    expert: describePercent(expert, 1),
  });
}
