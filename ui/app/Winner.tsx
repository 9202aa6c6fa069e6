import { t } from '../text';

const SPARKS = 18;

/** The word rises from the sea between two golden buoys, in a burst of sparks. */
export function Winner() {
  return (
    <div class="winner" aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, place) => (
        <i key={place} style={{ '--angle': `${place / SPARKS}turn`, '--volley': place % 3 }} />
      ))}
      <div class="winner-banner">
        {[...t('board.winner')].map((letter, place) => (
          <span key={place} style={{ '--place': place }}>
            {letter}
          </span>
        ))}
      </div>
    </div>
  );
}
