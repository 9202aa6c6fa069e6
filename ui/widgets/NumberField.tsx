import type { FieldCheck } from '../backend/generated/types';
import { t } from '../text';

interface NumberFieldProps {
  id: string;
  name: string;
  label: string;
  typed: string;
  /** Undefined until Rust has answered. */
  check: FieldCheck | undefined;
  onType: (typed: string) => void;
}

export function NumberField({ id, name, label, typed, check, onType }: NumberFieldProps) {
  const isWrong = check?.value === null;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        name={name}
        inputMode="numeric"
        autocomplete="off"
        value={typed}
        aria-invalid={isWrong}
        aria-describedby={`${name}-range`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      <small id={`${name}-range`} class={isWrong ? 'field-error' : undefined}>
        {check && t(isWrong ? 'custom.outOfRange' : 'custom.range', { ...check })}
      </small>
    </div>
  );
}
