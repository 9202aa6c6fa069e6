import { useMemo } from 'preact/hooks';
import { Coast, FOAM, SHALLOWS, WET_SAND } from '../board/coast';
import { FACET_SHADE } from '../board/coat';
import { mix } from '../board/colour';
import type { Spot } from '../board/geometry';
import { hasWavelet } from '../board/ground';
import { paletteOf, type Sea } from '../board/palette';
import { theme } from '../shared/settings';
import { Picture } from './Contents';
import type { Desk } from './desk';
import type { Layout } from './layout';
import { lineThrough, onto, outlineOf } from './paths';

/** From 0 to 1 for each cell, and unlike those beside it, which makes them easy to count. */
function facetsOf(layout: Layout): number[] {
  const facets: number[] = [];
  for (const { index, form } of layout.spots) {
    const taken = form.outline.map(
      (_, corner) => facets[layout.across({ index, corner })?.index ?? -1],
    );
    facets.push([0, 1, 0.5].find((facet) => !taken.includes(facet)) ?? 0.25);
  }
  return facets;
}

/** Sand where a cell is known to be safe, and water elsewhere. */
export function Ground({ desk: { layout, view } }: { desk: Desk }) {
  const { sea, coats } = paletteOf(theme.value);
  const { cells } = view.value;
  const { spots, box } = layout;
  const facets = useMemo(() => facetsOf(layout), [layout]);
  const outlines = useMemo(() => spots.map((spot) => outlineOf(spot)), [spots]);
  const isWet = (index: number) => cells[index] !== false;
  function shaded(colour: string, { x, y, index }: Spot): string {
    if (!sea || !isWet(index)) return colour;
    const across = (x - box.left) / (box.right - box.left);
    const depth = (across + (2 * (y - box.top)) / (box.bottom - box.top)) / 3;
    return mix(colour, sea.shade, depth * sea.deepestShade + (facets[index] ?? 0) * FACET_SHADE);
  }
  const stretches = sea ? spots.flatMap((it) => new Coast(layout, isWet).stretchesOf(it)) : [];
  return (
    <g>
      <clipPath id="puzzle-rim">
        <path d={outlines.join('')} />
      </clipPath>
      <path class="rim-shadow" d={outlines.join('')} />
      <path class="rim" d={outlines.join('')} />
      {spots.map((spot) => {
        const { face, line, margin } = isWet(spot.index) ? coats.water : coats.sand;
        return (
          <path
            key={spot.index}
            d={outlines[spot.index]}
            fill={shaded(face, spot)}
            stroke={shaded(line, spot)}
            stroke-width={2 * margin}
          />
        );
      })}
      {sea &&
        spots
          .filter(({ cell, index }) => cells[index] === null && hasWavelet(cell))
          .map((spot) => <Picture key={spot.index} name="wavelet" transform={onto(spot)} />)}
      {stretches.map(({ spot, corner, bend, isBay }) => {
        const face = isBay ? coats.sand.face : shaded(coats.water.face, spot);
        const d = `${lineThrough([corner, ...bend], spot)}z`;
        return <path key={d} d={d} fill={face} stroke={face} stroke-width={0.026} />;
      })}
      {sea && (
        <Shore
          sea={sea}
          line={stretches
            .map(({ spot, start, corner, bend }) =>
              lineThrough([start, ...(bend.length > 0 ? bend : [corner])], spot),
            )
            .join('')}
        />
      )}
    </g>
  );
}

function Shore({ sea, line }: { sea: Sea; line: string }) {
  const coats = (colour: string, widths: number[]) =>
    widths.map((width) => <path key={width} d={line} stroke={colour} stroke-width={width} />);
  return (
    <g clip-path="url(#puzzle-rim)" fill="none">
      <g stroke-linecap="butt">
        {coats(sea.shallows, SHALLOWS)}
        {coats(sea.wetSand, WET_SAND)}
      </g>
      {coats(sea.foam, [FOAM])}
    </g>
  );
}
