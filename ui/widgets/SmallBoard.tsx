const SIDE = 20;
const CORNER = 5;
const WAVE = 'M5 11q2.5 3 5 0q2.5 3 5 0';

interface Cell {
  x: number;
  y: number;
  symbol: string;
}

const isWater = (symbol: string | undefined) => symbol !== undefined && '#~+*'.includes(symbol);

/**
 * A picture of a position. A digit is an open cell, and `A` to `H` are 1 to 8 with a ring.
 * Covered cells are `#`, or `~` with a wave, `+` if safe and `*` if a mine.
 */
export function SmallBoard({ rows }: { rows: string[] }) {
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const [width, height] = [SIDE * (rows[0]?.length ?? 0), SIDE * rows.length];
  const sand = cells.filter(({ symbol }) => !isWater(symbol));
  const shore = sand.map((cell) => outline(cell, rows)).join('');
  const squares = (those: Cell[]) =>
    those.map(({ x, y }) => `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h-${SIDE}z`).join('');
  return (
    <svg class="small-board" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="chequer" d={squares(cells.filter(({ x, y }) => (x + y) % 2 === 0))} />
      <path class="shallows" d={shore} />
      <path class="foam" d={shore} />
      <path class="sand" d={shore} />
      {cells.map(({ x, y, symbol }) => (
        <g key={`${x} ${y}`} transform={`translate(${x * SIDE} ${y * SIDE})`}>
          <Sign symbol={symbol} />
        </g>
      ))}
    </svg>
  );
}

/** A corner is round where there is water on both of its sides. */
function outline({ x, y }: Cell, rows: string[]): string {
  const round = (dx: number, dy: number) =>
    isWater(rows[y]?.[x + dx]) && isWater(rows[y + dy]?.[x]) ? CORNER : 0;
  const [a, b, c, d] = [round(-1, -1), round(1, -1), round(1, 1), round(-1, 1)];
  return [
    `M${x * SIDE} ${y * SIDE + a}q0 ${-a} ${a} ${-a}`,
    `h${SIDE - a - b}q${b} 0 ${b} ${b}`,
    `v${SIDE - b - c}q0 ${c} ${-c} ${c}`,
    `h${c + d - SIDE}q${-d} 0 ${-d} ${-d}z`,
  ].join('');
}

function Sign({ symbol }: { symbol: string }) {
  if (symbol === '#' || symbol === '0') return null;
  if (symbol === '~') return <path class="wave" d={WAVE} />;
  if (symbol === '+') return <path class="safe" d="M6 10.5l3 3 5.5-7" />;
  if (symbol === '*') {
    return (
      <>
        <path class="buoy" d="M5.5 16.5a4 3.4 0 0 1 3.3-3.3V3.5h1.2v9.7a4 3.4 0 0 1 3.5 3.3z" />
        <path class="pennant" d="M10 3.5l6 2.8-6 2.8z" />
      </>
    );
  }
  const ringed = 'ABCDEFGH'.indexOf(symbol) + 1;
  return (
    <>
      {ringed > 0 && <circle class="ring" cx="10" cy="10" r="8" />}
      <text x="10" y="14.3" data-clue={ringed || symbol}>
        {ringed || symbol}
      </text>
    </>
  );
}
