interface TabsProps<Name> {
  label: string;
  names: readonly Name[];
  current: Name | undefined;
  labelOf: (name: Name) => string;
  onChoose: (name: Name) => void;
}

/** A row of buttons, of which one is pressed. */
export function Tabs<Name>({ label, names, current, labelOf, onChoose }: TabsProps<Name>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {names.map((name) => (
        <button
          key={String(name)}
          type="button"
          aria-pressed={name === current}
          onClick={() => onChoose(name)}
        >
          {labelOf(name)}
        </button>
      ))}
    </fieldset>
  );
}
