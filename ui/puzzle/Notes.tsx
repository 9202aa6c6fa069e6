import { useSignal } from '@preact/signals';
import type { Desk } from './desk';
import { lineThrough, onto } from './paths';

/** On the unit square, so that each colour has a shape too. */
const SHAPES = [
  'M.5 .12a.38 .38 0 1 0 .001 0z',
  'M.5 .12.92 .84H.08z',
  'M.16 .16h.68v.68H.16z',
  'M.5 .06.94 .5.5 .94.06 .5z',
];
/** A drawing is told apart by its dashes, in cells. */
const DASHES = ['none', '.22 .13', '.001 .13', '.26 .13 .001 .13'];
/** In cells. */
const SHORTEST_STEP = 0.05;
const MOST_POINTS = 2000;

type Points = [number, number][];

export function PencilMark({ colour, transform }: { colour: number; transform?: string }) {
  return <path class="pencil" data-colour={colour} d={SHAPES[colour]} transform={transform} />;
}

function Stroke({ colour, points }: { colour: number; points: Points }) {
  // The first point comes twice, so that a single one shows as a dot.
  const d = lineThrough([...points.slice(0, 1), ...points]);
  return (
    <g class="stroke" data-colour={colour} stroke-dasharray={DASHES[colour]}>
      <path class="edge" d={d} />
      <path d={d} />
    </g>
  );
}

export function Notes({ desk: { layout, view } }: { desk: Desk }) {
  const { pencil, strokes, cells, isSolved } = view.value;
  if (isSolved) return null;
  return (
    <g>
      {pencil.map((colour, cell) => {
        if (colour === null) return null;
        // On a known cell it keeps to a corner, clear of the number.
        const aside = cells[cell] === null ? '' : 'translate(1.05 -.3) scale(.55)';
        const transform = `${onto(layout.spot(cell), 0.48)} ${aside}`;
        return <PencilMark key={cell} colour={colour} transform={transform} />;
      })}
      {strokes.map(([colour, points], at) => (
        <Stroke key={at} colour={colour} points={points} />
      ))}
    </g>
  );
}

/** Lies over the board while the pen is in hand. */
export function Sheet({ desk }: { desk: Desk }) {
  const drawn = useSignal<Points>([]);
  const { left, top, right, bottom } = desk.layout.box;
  function extend(event: PointerEvent & { currentTarget: SVGRectElement }): void {
    const sheet = event.currentTarget.getBoundingClientRect();
    const inCells = (pixels: number) => (pixels * (right - left)) / sheet.width;
    const x = Number((left + inCells(event.clientX - sheet.left)).toFixed(2));
    const y = Number((top + inCells(event.clientY - sheet.top)).toFixed(2));
    const last = drawn.value.at(-1);
    if (last && Math.hypot(x - last[0], y - last[1]) < SHORTEST_STEP) return;
    if (drawn.value.length < MOST_POINTS) drawn.value = [...drawn.value, [x, y]];
  }
  async function finish(): Promise<void> {
    const points = drawn.value;
    await desk.draw(points);
    if (drawn.value === points) drawn.value = [];
  }
  return (
    <g>
      {drawn.value.length > 0 && <Stroke colour={desk.colour.value} points={drawn.value} />}
      <rect
        class="sheet"
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        onPointerDown={(event) => {
          if (event.button !== 0 || event.ctrlKey || !event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          drawn.value = [];
          extend(event);
        }}
        onPointerMove={(event) =>
          event.isPrimary && event.currentTarget.hasPointerCapture(event.pointerId) && extend(event)
        }
        onLostPointerCapture={(event) => event.isPrimary && finish()}
      />
    </g>
  );
}
