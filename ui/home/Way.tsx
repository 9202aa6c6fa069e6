import type { ComponentChildren } from 'preact';
import { Glyph } from '../widgets/Button';

interface WayProps {
  glyph: string;
  name: string;
  about: string;
  /** Something is waiting there for the player. */
  isWaiting?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

/** One way to play, as a card of the home page. */
export function Way({ glyph, name, about, isWaiting, onClick, children }: WayProps) {
  return (
    <button
      type="button"
      class={isWaiting ? 'tile way waiting' : 'tile way'}
      data-name={name}
      onClick={() => onClick()}
    >
      <span class="way-sign">
        <Glyph name={glyph} />
      </span>
      <span>
        <strong>{name}</strong> <small>{about}</small>
        {children}
      </span>
    </button>
  );
}
