// Stacks each tile's layers (back, content, top) into one picture at the size it is shown.

import type { Art } from './art';
import * as tiles from './tiles';

/** How a covered tile's top looks. */
export type Touch = 'top' | 'top-hover' | 'top-pressed';

const CONTENT = new Map<tiles.Tile, readonly string[]>([
  [tiles.FLAG, ['flag']],
  [tiles.QUESTION, ['question']],
  [tiles.SUNK, ['ship']],
  [tiles.STRUCK, ['ship']],
  [tiles.SUNK_FLAGGED, ['ship-flagged']],
  [tiles.WRONG_FLAG, ['flag', 'cross']],
  [tiles.LIVE_MINE, ['mine']],
  [tiles.LIVE_STRUCK, ['mine']],
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((clue) => [tiles.ZERO + clue, [String(clue)]] as const),
]);

function layersOverBack(tile: tiles.Tile, touch: Touch): string[] {
  return [...(tiles.isCovered(tile) ? [touch] : []), ...(CONTENT.get(tile) ?? [])];
}

export class Sprites {
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private readonly plainFaces: HTMLCanvasElement[] = [];
  private readonly pixelsByTile: Uint32Array[] = [];

  constructor(
    private readonly art: Art,
    readonly size: number,
  ) {}

  /** The whole cell. */
  face(tile: tiles.Tile, touch: Touch = 'top'): HTMLCanvasElement {
    const stack = () => {
      const isFatal = tile === tiles.STRUCK || tile === tiles.LIVE_STRUCK;
      return this.picture([isFatal ? 'back-fatal' : 'back', ...layersOverBack(tile, touch)]);
    };
    if (touch !== 'top') return stack();
    this.plainFaces[tile] ??= stack();
    return this.plainFaces[tile];
  }

  /** The top with its mark, without the back. */
  cover(tile: tiles.Tile): HTMLCanvasElement {
    return this.picture(layersOverBack(tile, 'top'));
  }

  pixels(tile: tiles.Tile): Uint32Array {
    this.pixelsByTile[tile] ??= new Uint32Array(
      context2d(this.face(tile)).getImageData(0, 0, this.size, this.size).data.buffer,
    );
    return this.pixelsByTile[tile];
  }

  picture(layers: readonly string[], size = this.size): HTMLCanvasElement {
    const key = `${size} ${layers}`;
    let canvas = this.pictures.get(key);
    if (!canvas) {
      canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
      for (const image of layers.map((name) => this.art.get(name))) {
        if (image) context2d(canvas).drawImage(image, 0, 0, size, size);
      }
      this.pictures.set(key, canvas);
    }
    return canvas;
  }
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This web view cannot draw on a canvas');
  return context;
}
