import type { ShownClue } from '../backend/generated/types';
import { urlOf } from '../board/art';
import { theme } from '../shared/settings';
import { figureOf, signsOf } from './clues';
import type { Desk } from './desk';
import { onto } from './paths';

/** The art has no other digits. */
const LARGEST_DRAWN = 12;
/** Of the wave that crosses a solved board. */
const MS_PER_CELL = 45;

/** One of the theme's images, on the unit square. */
export function Picture({ name, transform }: { name: string; transform?: string }) {
  return <image href={urlOf(theme.value, name)} width={1} height={1} transform={transform} />;
}

/** Text is set large and scaled down, since browsers round or refuse a tiny font. */
export function Label(props: { x: number; y: number; size: number; text: string; look: string }) {
  const { x, y, size, text, look } = props;
  return (
    <text class={look} y={7} transform={`translate(${x} ${y}) scale(${size / 20})`}>
      {text}
    </text>
  );
}

/** Numbers, buoys and line totals. */
export function Contents({ desk: { layout, view } }: { desk: Desk }) {
  const { cells, clues, isSolved } = view.value;
  const numbers = new Map(clues.toReversed().map((shown) => [shown.clue.on, shown]));
  const buoy = isSolved && ['light', 'dark'].includes(theme.value) ? 'flag-won' : 'flag';
  return (
    <g>
      {layout.spots.map((spot) => {
        const [isMine, shown] = [cells[spot.index], numbers.get(spot.index)];
        const delay = (spot.x - layout.box.left + spot.y - layout.box.top) * MS_PER_CELL;
        return (
          <g key={spot.index} transform={onto(spot)} style={{ '--delay': `${delay}ms` }}>
            {isMine === false && <g class="content">{shown ? <Figure {...shown} /> : NO_CLUE}</g>}
            {isMine && (
              <g class="content buoy">
                <Picture name={buoy} transform={shown && 'translate(.06 .02) scale(.62)'} />
                {shown && <MineFigure {...shown} />}
              </g>
            )}

            {isSolved && isMine && (
              <g class="sparkle">
                <Picture name="sparkle" />
              </g>
            )}
          </g>
        );
      })}
      {layout.posts.map(({ clue, x, y, angle }) => {
        const shown = clues.find(({ id }) => id === clue);
        const text = shown ? figureOf(shown.clue) : '';
        return (
          <g key={clue} class="post" data-done={shown?.isDone} transform={`translate(${x} ${y})`}>
            <path
              d="M.22-.02h.08l-.025-.065L.44 0 .275.085.3.02H.22z"
              transform={`rotate(${angle})`}
            />
            <Label x={0} y={0} size={text.length > 1 ? 0.34 : 0.44} text={text} look="total" />
          </g>
        );
      })}
    </g>
  );
}

const NO_CLUE = <Label x={0.5} y={0.5} size={0.6} text="?" look="no-clue" />;

/** The tags of cells on which a mine counts twice. */
export function Doubles({ desk: { layout, view } }: { desk: Desk }) {
  const { about, cells } = view.value;
  return (
    <g>
      {about.doubles
        .filter((cell) => cells[cell] !== false)
        .map((cell) => (
          <g key={cell} class="double" transform={onto(layout.spot(cell))}>
            <rect x={0.49} y={0.62} width={0.38} height={0.25} rx={0.125} />
            <Label x={0.68} y={0.745} size={0.25} text="×2" look="twice" />
          </g>
        ))}
    </g>
  );
}

function Figure(shown: ShownClue) {
  const { count, rule } = shown.clue;
  const [before, after] = signsOf(shown.clue);
  const [isLiar, aside] = [rule === 'liar', count > 9 ? 0.37 : 0.27];
  const shrunk = isLiar
    ? 'translate(-.02 .05) scale(.86)'
    : before && 'translate(.08 .08) scale(.84)';
  return (
    <g data-done={shown.isDone}>
      {before && <Label x={0.5 - aside} y={0.48} size={0.56} text={before} look="figure sign" />}
      {after && <Label x={0.5 + aside} y={0.48} size={0.56} text={after} look="figure sign" />}
      {isLiar && (
        <Label x={0.73} y={count > 9 ? 0.8 : 0.66} size={0.25} text="±1" look="figure sign" />
      )}
      <g transform={shrunk || undefined}>
        {count > 0 && count <= LARGEST_DRAWN ? (
          <Picture name={String(count)} />
        ) : (
          <Label x={0.5} y={0.5} size={count ? 0.66 : 0.76} text={String(count)} look="figure" />
        )}
      </g>
    </g>
  );
}

function MineFigure(shown: ShownClue) {
  return (
    <g data-done={shown.isDone}>
      <Label x={0.64} y={0.64} size={0.5} text={figureOf(shown.clue)} look="afloat" />
    </g>
  );
}
