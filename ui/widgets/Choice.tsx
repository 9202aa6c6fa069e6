interface ChoiceProps<Value> {
  name: string;
  label: string;
  explanation?: string;
  options: readonly (readonly [Value, string])[];
  chosen: Value | undefined;
  onChoose: (value: Value) => void;
}

/** A row of radio buttons. */
export function Choice<Value extends string | null>(props: ChoiceProps<Value>) {
  return (
    <div class="setting" role="radiogroup" aria-label={props.label}>
      <span>
        {props.label}
        {props.explanation && <small>{props.explanation}</small>}
      </span>
      <div class="segments">
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={props.name}
              value={value ?? ''}
              checked={props.chosen === value}
              onChange={() => props.onChoose(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </div>
  );
}
