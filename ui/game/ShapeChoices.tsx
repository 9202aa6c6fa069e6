import { catalogue, levelsOf } from '../backend/catalogue';
import type { Shape, ShapePicture } from '../backend/generated/types';
import { t } from '../text';
import { describeShape } from '../text/describe';

interface ShapeChoicesProps {
  chosen: Shape;
  onChoose: (shape: Shape) => void;
}

export function ShapeChoices({ chosen, onChoose }: ShapeChoicesProps) {
  return (
    <div class="shape-choices">
      <h3>{t('shapes.label')}</h3>
      <div class="shapes" role="radiogroup" aria-label={t('shapes.label')}>
        {catalogue.value.shapes.map(({ name, picture, wrapped }) => (
          <label key={name} class="option">
            <input
              type="radio"
              name="shape"
              value={name}
              checked={name === chosen.name}
              onChange={() => onChoose({ name, wraps: chosen.wraps && wrapped !== null })}
            />
            <Picture {...picture} />
            {describeShape({ name, wraps: false })}
          </label>
        ))}
      </div>
      {levelsOf({ ...chosen, wraps: true }) && (
        <label class="wrap" title={t('shapes.aboutWrap')}>
          {t('shapes.wrap')}
          <input
            type="checkbox"
            name="wrap"
            aria-description={t('shapes.aboutWrap')}
            checked={chosen.wraps}
            onChange={() => onChoose({ ...chosen, wraps: !chosen.wraps })}
          />
        </label>
      )}
    </div>
  );
}

/** An open cell, with the cells that it counts in shallower water. */
export function Picture({ reach, middle, counted, others }: ShapePicture) {
  const path = (outlines: number[][][]) =>
    outlines.map((corners) => `M${corners.join(' ')}z`).join('');
  return (
    <svg
      class="small-board"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      aria-hidden="true"
    >
      <path d={path(others)} />
      <path class="counted" d={path(counted)} />
      <path class="middle" d={path([middle])} />
    </svg>
  );
}
