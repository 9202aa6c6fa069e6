import type { ComponentChildren } from 'preact';

interface OptionProps {
  name: string;
  value: string;
  title: string;
  about: string;
  isChosen: boolean;
  onChoose: () => void;
  /** Shown at its far end. */
  children?: ComponentChildren;
}

/** A radio button with room for a sentence. A double click also sends its form. */
export function Option({ name, value, title, about, isChosen, onChoose, children }: OptionProps) {
  return (
    <label class="option">
      <input
        type="radio"
        name={name}
        value={value}
        checked={isChosen}
        onChange={onChoose}
        onDblClick={({ currentTarget }) => currentTarget.form?.requestSubmit()}
      />
      <span>
        <strong>{title}</strong> <small>{about}</small>
      </span>
      {children}
    </label>
  );
}
