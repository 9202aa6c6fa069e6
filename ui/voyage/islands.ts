// Where each island lies on the chart, and what stands on it.

type Paint = 'white' | 'red' | 'gold' | 'green' | 'rock' | 'water' | 'line' | 'haze';

interface IslandArt {
  at: [x: number, y: number];
  /** How far the coast reaches in each direction, clockwise from the east, from 0 to 9. */
  coast: string;
  /** Paths about the island's middle, the farthest first. */
  landmark: [Paint, string][];
}

export const CHART = { width: 980, height: 350 };

const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const hexagon = (x: number, y: number) => `M${x} ${y}l9 5v10l-9 5l-9-5v-10z`;

export const ISLANDS = {
  harbour: {
    at: [78, 92],
    coast: '7918876857',
    landmark: [
      ['white', 'M-24 4v-16h20v16zM2 0v-13h16v13z'],
      ['red', 'M-28-12l14-13l14 13zM-1-13l11-10l11 10z'],
      ['rock', 'M-17 4v-9h6v9zM6 9h6l6 20h-7z'],
    ],
  },
  mist: {
    at: [212, 62],
    coast: '8574957648',
    landmark: [
      ['green', 'M-26 8l17-34l11 18l7-10l16 26z'],
      ['haze', 'M-34-12h30M6-18h24M-14-3h48M-36 6h26'],
    ],
  },
  lighthouse: {
    at: [346, 96],
    coast: '5746584735',
    landmark: [
      ['haze', 'M13-31l20-5M13-26l20 4M-13-31l-20-5M-13-26l-20 4'],
      ['white', 'M-10 8l4-32h12l4 32z'],
      ['gold', 'M-5-24v-8h10v8z'],
      ['red', 'M-8-32l8-7l8 7zM-7-16h14l1 7h-16zM-9 0h18l1 8h-20z'],
    ],
  },
  reef: {
    at: [482, 62],
    coast: '9382938493',
    landmark: [
      ['water', 'M-6 6a14 6 0 1 0 28 0a14 6 0 1 0-28 0'],
      ['red', 'M-18 6v-9q-11-2-10-14h5q0 7 5 8v-16h6v11q5-1 5-8h5q1 12-10 14v14z'],
      ['gold', 'M11-3v-5q-7-1-7-10h4q0 5 3 5v-9h5v9q3 0 3-5h4q0 9-7 10v5z'],
    ],
  },
  honeycomb: {
    at: [616, 96],
    coast: '868686',
    landmark: [
      ['gold', hexagon(0, -28) + hexagon(-9, -13) + hexagon(18, -28)],
      ['white', hexagon(9, -13)],
    ],
  },
  pearls: {
    at: [750, 62],
    coast: '9663795257',
    landmark: [
      ['red', 'M0 4l-21-14q0-11 10-12q11-12 22 0q10 1 10 12z'],
      ['line', 'M0 4l-11-26M0 4v-32M0 4l11-26'],
      ['white', disc(-13, 5, 5) + disc(0, 5, 7) + disc(13, 5, 5)],
    ],
  },
  compass: {
    at: [886, 92],
    coast: '83838383',
    landmark: [
      ['white', disc(0, -10, 15)],
      ['gold', 'M0-33l5 18l18 5l-18 5l-5 18l-5-18l-18-5l18-5z'],
      ['red', 'M0-33l5 18l-5 5l-5-5z'],
    ],
  },
  smugglers: {
    at: [880, 252],
    coast: '6897158869',
    landmark: [
      ['green', 'M-24 7q3-26 19-26q20 0 27 26z'],
      ['rock', 'M-10 7q0-15 8-15t8 15zM0-19v-20h20l-5 6l5 6h-20'],
      ['gold', 'M12 12v-8h13v8z'],
    ],
  },
  twins: {
    at: [746, 226],
    coast: '98089808',
    landmark: [
      ['green', 'M-33 7l16-35l16 35zM1 7l16-35l16 35z'],
      ['white', 'M-23-15l6-13l6 13l-6 4zM11-15l6-13l6 13l-6 4z'],
    ],
  },
  quay: {
    at: [612, 260],
    coast: '59595959',
    landmark: [
      ['line', 'M22 8v-42h-26v7M22-24l-10-10'],
      ['gold', 'M-18 8v-15h15v15zM-3-7v-15h15v15z'],
      ['white', 'M-3 8v-15h15v15z'],
      ['red', 'M-18-7v-15h15v15z'],
    ],
  },
  trident: {
    at: [478, 226],
    coast: '849484948',
    landmark: [
      ['rock', 'M-14 10q3-10 14-10t14 10z'],
      [
        'gold',
        'M-2 3v-14q-14-1-14-15h-3l5-9l5 9h-3q0 10 10 11v-15h-3l5-9l5 9h-3v15q10-1 10-11h-3l5-9l5 9h-3q0 14-14 15v14z',
      ],
    ],
  },
  mosaic: {
    at: [344, 260],
    coast: '7958697586',
    landmark: [
      ['white', 'M-6-26h12l8 8v12l-8 8h-12l-8-8v-12z'],
      ['red', 'M-14-18v12l-14-6zM6 2l8-8l8 8l-8 8z'],
      ['gold', 'M14-18v12l14-6zM-6 2l-8-8l-8 8l8 8z'],
      ['water', 'M-6-26h12l-6-11z'],
    ],
  },
  storm: {
    at: [210, 226],
    coast: '928471938294',
    landmark: [
      ['rock', 'M-26 9l8-15l7 8l5-5l7 12zM-17-16a8 8 0 0 1 1-16a13 13 0 0 1 24-2a9 9 0 1 1 7 18z'],
      ['gold', 'M6-22l-7 15h7l-3 16l15-21h-8l5-10z'],
    ],
  },
  horizon: {
    at: [78, 256],
    coast: '9767896779',
    landmark: [
      ['haze', 'M0-27v-9M-15-21l-7-7M15-21l7-7M-23-8l-9-3M23-8l9-3'],
      ['gold', 'M-19-1a19 19 0 0 1 38 0z'],
      ['line', 'M-28-1h56M-16 5h32M-7 11h14'],
    ],
  },
} satisfies Record<string, IslandArt>;

export type IslandName = keyof typeof ISLANDS;

/** A curve through the middles of the sides between the coast's points. */
export function coastOf(name: IslandName): string {
  const { coast } = ISLANDS[name];
  const point = (index: number, wave: (angle: number) => number, radius: number) =>
    wave((2 * Math.PI * index) / coast.length) *
    radius *
    (0.6 + 0.055 * Number(coast[index % coast.length]));
  const between = (from: number, to: number) => [
    (point(from, Math.cos, 50) + point(to, Math.cos, 50)) / 2,
    (point(from, Math.sin, 27) + point(to, Math.sin, 27)) / 2 + 3,
  ];
  const bends = [...coast].map((_, at) => `Q${between(at + 1, at + 1)} ${between(at + 1, at + 2)}`);
  return `M${between(0, 1)}${bends.join('')}z`;
}

/** From each island to the next. A leg that turns south swings out to sea. */
export function legOf(from: IslandName, to: IslandName): string {
  const [[x, y], [toX, toY]] = [ISLANDS[from].at, ISLANDS[to].at];
  const [out, back] = toY - y > 100 ? [x + 115, toX + 115] : [(x + toX) / 2, (x + toX) / 2];
  return `M${x} ${y}C${out} ${y} ${back} ${toY} ${toX} ${toY}`;
}
