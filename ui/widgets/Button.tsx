import { ariaShortcut, keyName } from '../shared/key-names';
import type { Action } from '../shared/keymap';

const glyphs = import.meta.glob<string>('../../images/glyphs/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** A file of `images/glyphs`, in the colour of the text around it. */
export function Glyph({ name }: { name: string }) {
  const url = glyphs[`../../images/glyphs/${name}.svg`];
  return <span class="glyph" style={{ '--glyph': `url(${url})` }} />;
}

interface ButtonProps {
  label: string;
  /** A tooltip that says more than the label. */
  about?: string;
  id?: string;
  onClick: () => void;
  glyph?: string;
  look?: 'primary' | 'plain' | 'quiet' | 'icon';
  /** Names the key that does the same. */
  action?: Action;
  disabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
}

export function Button({
  label,
  about,
  id,
  onClick,
  glyph,
  look = 'plain',
  action,
  disabled,
  pressed,
}: ButtonProps) {
  const shortcut = action && keyName(action);
  const tip = about ?? label;
  return (
    <button
      id={id}
      type="button"
      class={`button ${look}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-keyshortcuts={action && ariaShortcut(action)}
      title={shortcut ? `${tip} (${shortcut})` : look === 'icon' ? tip : about}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {glyph && <Glyph name={glyph} />}
      {look !== 'icon' && <span class="label">{label}</span>}
    </button>
  );
}
