import { Glyph } from './Button';

interface PlaceProps {
  glyph: string;
  name: string;
  about: string;
  go: () => void;
}

/** A large button in a grid of `places`. */
export function Place({ glyph, name, about, go }: PlaceProps) {
  return (
    <button type="button" class="card" data-name={name} onClick={() => go()}>
      <Glyph name={glyph} />
      <span>
        <strong>{name}</strong> <small>{about}</small>
      </span>
    </button>
  );
}
