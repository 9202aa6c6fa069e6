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

/** The ground of a polygon. Its face has the colour of the square's image. */
export interface Coat {
  face: string;
  line: string;
  /** The width of the line inside the cell, in cells. */
  margin: number;
}

export interface Palette {
  /** Without one, the board is a plain grid. */
  sea?: Sea;
  coats: { sand: Coat; water: Coat; deep: Coat };
  /** The faces of a plain grid's touched polygons. */
  touches?: { 'top-hover': string; 'top-pressed': string };
  /** Outlines the cells that a number counts. */
  counted: { wet: string; dry: string };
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
  coats: {
    sand: { face: '#f8f4e4', line: '#d8d1b4', margin: 0.012 },
    water: { face: '#2499d8', line: '#1670ad', margin: 0.012 },
    deep: { face: '#11446c', line: '#0a2f50', margin: 0.012 },
  },
  counted: { wet: '#ffe9a8', dry: '#d9a93a' },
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
    coats: {
      sand: { face: '#2f384c', line: '#495163', margin: 0.012 },
      water: { face: '#1f69ab', line: '#154c83', margin: 0.012 },
      deep: { face: '#051226', line: '#142c4b', margin: 0.012 },
    },
    counted: { wet: '#ffe9a8', dry: '#b39a55' },
    sunkenNumber: '#6f93b8',
    chart: { sand: '#a9c4dc', water: '#1f69ab', deep: '#051226' },
  },
  contrast: {
    coats: {
      sand: { face: '#000000', line: '#555555', margin: 0.016 },
      water: { face: '#f2f2f2', line: '#000000', margin: 0.047 },
      deep: { face: '#1f3f7a', line: '#000000', margin: 0.047 },
    },
    touches: { 'top-hover': '#ffe14d', 'top-pressed': '#777777' },
    counted: { wet: '#0050e0', dry: '#ffe14d' },
    sunkenNumber: '#d0dcf0',
    chart: { sand: '#000000', water: '#f2f2f2', deep: '#1f3f7a' },
  },
  flat: {
    coats: {
      sand: { face: '#ececec', line: '#c8c8c8', margin: 0.023 },
      water: { face: '#9a9a9a', line: '#767676', margin: 0.039 },
      deep: { face: '#555555', line: '#444444', margin: 0.023 },
    },
    touches: { 'top-hover': '#b0b0b0', 'top-pressed': '#d6d6d6' },
    counted: { wet: '#ffffff', dry: '#767676' },
    sunkenNumber: '#d2d2d2',
    chart: { sand: '#ececec', water: '#9a9a9a', deep: '#555555' },
  },
};

export function paletteOf(theme: string): Palette {
  return PALETTES[theme] ?? LIGHT;
}
