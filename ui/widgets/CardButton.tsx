import { Glyph } from './Button';

interface CardButtonProps {
  glyph: string;
  name: string;
  about: string;
  onClick: () => void;
}

/** A large button in a grid of `cards`. */
export function CardButton({ glyph, name, about, onClick }: CardButtonProps) {
  return (
    <button type="button" class="card" data-name={name} onClick={() => onClick()}>
      <Glyph name={glyph} />
      <span>
        <strong>{name}</strong> <small>{about}</small>
      </span>
    </button>
  );
}
