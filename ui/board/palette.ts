// The colours that the board is drawn with, besides those of the images.

export interface Sea {
  foam: string;
  /** These two are laid on in several coats, each narrower than the last. */
  shallows: string;
  wetSand: string;
  /** Darkens the water towards the bottom right, and every other cell. */
  shade: string;
  deepestShade: number;
}

export interface Palette {
  /** Without one, the board is a plain grid. */
  sea?: Sea;
  sunkenNumber: string;
  /** The minimap's colours. */
  chart: { sand: string; water: string; deep: string };
}

const LIGHT: Palette = {
  sea: {
    foam: '#ffffff',
    shallows: '#6fe3f013',
    wetSand: '#3cc8d21a',
    shade: '#06388a',
    deepestShade: 0.46,
  },
  sunkenNumber: '#8db3d1',
  chart: { sand: '#f8f4e4', water: '#1f86cc', deep: '#11446c' },
};

const PALETTES: Record<string, Palette> = {
  dark: {
    sea: {
      foam: '#a9e4f5',
      shallows: '#4fd6f010',
      wetSand: '#2fa8d812',
      shade: '#0a2466',
      deepestShade: 0.26,
    },
    sunkenNumber: '#6f93b8',
    chart: { sand: '#a9c4dc', water: '#1f69ab', deep: '#051226' },
  },
  contrast: {
    sunkenNumber: '#d0dcf0',
    chart: { sand: '#000000', water: '#f2f2f2', deep: '#1f3f7a' },
  },
  flat: { sunkenNumber: '#d2d2d2', chart: { sand: '#ececec', water: '#9a9a9a', deep: '#555555' } },
};

export function paletteOf(theme: string): Palette {
  return PALETTES[theme] ?? LIGHT;
}
