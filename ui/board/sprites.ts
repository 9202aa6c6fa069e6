// Stacks the layers of each tile into pictures at the size that they are shown.

import type { Art } from './art';
import { blankCanvas, context2d } from './canvas';
import type { Palette } from './palette';
import { SQUARE } from './shape';
import { Shore } from './shore';
import * as tiles from './tiles';

/** How a covered tile's top looks. */
export type Touch = 'top' | 'top-hover' | 'top-pressed';

const SUNKEN_NUMBER_SCALE = 0.66;

const CONTENT = new Map<tiles.Tile, readonly string[]>([
  [tiles.FLAG, ['flag']],
  [tiles.QUESTION, ['question']],
  [tiles.SUNK, ['ship']],
  [tiles.STRUCK, ['back-fatal', 'ship-struck']],
  [tiles.SUNK_FLAGGED, ['ship-flagged']],
  [tiles.WRONG_FLAG, ['flag', 'cross']],
  [tiles.LIVE_MINE, ['mine']],
  [tiles.LIVE_STRUCK, ['back-fatal', 'mine']],
]);

export class Sprites {
  private builtShore: Shore | undefined;
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private readonly grounds: HTMLCanvasElement[] = [];
  private readonly contents: (HTMLCanvasElement | undefined)[] = [];
  private readonly scalings = new Map<number, Sprites>();
  private readonly pixelsByTile: Uint32Array[] = [];

  constructor(
    private readonly art: Art,
    private readonly palette: Palette,
    readonly size: number,
    /** A polygon draws its own plate under the struck mine. */
    private readonly hasPlates = true,
  ) {}

  /** Only a theme with a sea has one. */
  get shore(): Shore | undefined {
    const { sea } = this.palette;
    this.builtShore ??= sea && new Shore(SQUARE, sea, this.ground(tiles.ZERO));
    return this.builtShore;
  }

  /** For a polygon whose pictures are `span` cells wide. */
  scaled(span: number): Sprites {
    const size = Math.max(1, Math.round(span * this.size));
    const sprites = this.scalings.get(size) ?? new Sprites(this.art, this.palette, size, false);
    this.scalings.set(size, sprites);
    return sprites;
  }

  /** The sand or the water, which fills the cell. */
  ground(tile: tiles.Tile): HTMLCanvasElement {
    this.grounds[tile] ??= this.picture(
      tiles.isWet(tile) ? ['back', tiles.isDeep(tile) ? 'deep' : 'top'] : ['back'],
    );
    return this.grounds[tile];
  }

  /** A sea is only tinted by a touch, where a plain grid has another top. */
  touched(touch: Touch): HTMLCanvasElement {
    return this.picture(this.palette.sea ? [touch] : ['back', touch]);
  }

  /** The number, mark or wreck, if the tile has one. */
  content(tile: tiles.Tile): HTMLCanvasElement | undefined {
    this.contents[tile] ??= this.drawContent(tile);
    return this.contents[tile];
  }

  /** The whole cell, without a shore. */
  pixels(tile: tiles.Tile): Uint32Array {
    this.pixelsByTile[tile] ??= this.readPixels(tile);
    return this.pixelsByTile[tile];
  }

  picture(layers: readonly string[], size = this.size): HTMLCanvasElement {
    const key = `${size} ${layers}`;
    let canvas = this.pictures.get(key);
    if (!canvas) {
      canvas = blankCanvas(size);
      for (const image of layers.map((name) => this.art.get(name))) {
        if (image) context2d(canvas).drawImage(image, 0, 0, size, size);
      }
      this.pictures.set(key, canvas);
    }
    return canvas;
  }

  private drawContent(tile: tiles.Tile): HTMLCanvasElement | undefined {
    const layers = CONTENT.get(tile);
    if (layers) return this.picture(layers.filter((it) => this.hasPlates || it !== 'back-fatal'));
    const number = tiles.numberOf(tile);
    if (number) return this.picture([String(number)]);
    const clue = tiles.sunkenNumberOf(tile);
    const digit = clue && this.art.get(String(clue));
    if (!digit) return undefined;
    const { size } = this;
    const context = context2d(blankCanvas(size));
    const side = size * SUNKEN_NUMBER_SCALE;
    context.drawImage(digit, (size - side) / 2, (size - side) / 2, side, side);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = this.palette.sunkenNumber;
    context.fillRect(0, 0, size, size);
    return context.canvas;
  }

  private readPixels(tile: tiles.Tile): Uint32Array {
    const context = context2d(blankCanvas(this.size));
    for (const layer of [this.ground(tile), this.content(tile)]) {
      if (layer) context.drawImage(layer, 0, 0);
    }
    return new Uint32Array(context.getImageData(0, 0, this.size, this.size).data.buffer);
  }
}
