import type { Filter, Kind } from '../backend/generated/types';
import { t } from '../text';
import { describeKind } from '../text/describe';
import { Button } from '../widgets/Button';

interface FiltersProps {
  filter: Filter;
  played: Kind[];
  onChange: (changes: Partial<Filter>) => void;
}

export function Filters({ filter, played, onChange }: FiltersProps) {
  const kinds = new Map(
    [...played, ...(filter.kind ? [filter.kind] : [])].map((kind) => [describeKind(kind), kind]),
  );
  return (
    <>
      <select
        name="kind"
        aria-label={t('statistics.kind')}
        value={filter.kind ? describeKind(filter.kind) : ''}
        onChange={({ currentTarget }) => onChange({ kind: kinds.get(currentTarget.value) ?? null })}
      >
        <option value="">{t('statistics.everyKind')}</option>
        {[...kinds.keys()].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      {(['noFlags', 'noPauses'] as const).map((name) => (
        <Button
          key={name}
          label={t(`statistics.${name}`)}
          pressed={filter[name]}
          onClick={() => onChange({ [name]: !filter[name] })}
        />
      ))}
    </>
  );
}
