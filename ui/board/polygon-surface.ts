// These follow the square images of the same names: top-hover, top-pressed, surf and so on.

import type { Brush, Surface } from './brush';
import { coatOf } from './coat';
import { slice } from './form';
import type { Spot } from './geometry';
import { lay, spritesFor } from './lay';
import { faceOf, fill } from './polygon-ground';
import { roomIn, traceRounded } from './trace';

/** Each band of the surf: its colour, and its height in cells. */
const SURF = [
  ['#8fe6ee99', 0.18],
  ['#ffffff', 0.07],
] as const;

function paintPlate(
  brush: Brush,
  spot: Spot,
  margin: number,
  inside: string,
  edge: string,
  width: number,
) {
  const { context, camera } = brush;
  traceRounded(brush, spot, margin, 0.16);
  Object.assign(context, { fillStyle: inside, strokeStyle: edge, lineWidth: width * camera.cell });
  context.fill();
  context.stroke();
}

function paintRings({ context, camera }: Brush, spot: Spot): void {
  const { x, y, cell } = camera;
  for (const [radius, colour] of [
    [0.125, '#fff9'],
    [0.27, '#fff5'],
  ] as const) {
    context.beginPath();
    context.arc(x + spot.x * cell, y + spot.y * cell, radius * roomIn(spot) * cell, 0, 2 * Math.PI);
    context.strokeStyle = colour;
    context.stroke();
  }
}

export const polygonSurface: Surface = {
  paintFatal(brush, spot) {
    if (brush.palette.sea) paintPlate(brush, spot, 0.04, '#f4432f', '#ffb49c', 0.05);
    else fill(brush, spot, faceOf(brush, spot, brush.palette.coats.sand), '#f03a3a');
  },

  paintTouch(brush, spot, touch) {
    const { coats, touches } = brush.palette;
    if (touches) fill(brush, spot, faceOf(brush, spot, coats.water), touches[touch]);
    else if (touch === 'top-hover') paintPlate(brush, spot, 0.07, '#ffffff42', '#fff9', 0.03);
    else {
      paintPlate(brush, spot, 0.07, '#052a5580', '#0000', 0.03);
      paintRings(brush, spot);
    }
  },

  paintTop(brush, spot, { kind, cover }, covered) {
    const { context, shore } = brush;
    // A sinking top only changes the colour of the ground.
    if (kind !== 'sinks' && covered > 0) {
      const { outline, box } = spot.form;
      const edge = box.top + covered * (box.bottom - box.top);
      const coat = coatOf(brush, spot, cover);
      fill(brush, spot, slice(outline, box.top, edge), coat.line);
      fill(brush, spot, slice(faceOf(brush, spot, coat), box.top, edge), coat.face);
      context.globalAlpha = Math.sin(covered * Math.PI);
      for (const [colour, height] of shore ? SURF : []) {
        fill(brush, spot, slice(outline, edge - height, edge), colour);
      }
      context.globalAlpha = 1;
    }
    lay(brush, spot, spritesFor(brush, spot).content(cover), covered);
  },

  paintWarning(brush, spot) {
    const { context, camera } = brush;
    context.setLineDash([0.14 * camera.cell, 0.08 * camera.cell]);
    paintPlate(brush, spot, 0.1, '#ff5c4724', '#f4432f', 0.06);
    context.setLineDash([]);
  },
};
