import type { Surface } from './brush';
import { paintGround, paintWater, trimRim } from './ground';
import { lay } from './lay';

export const squareSurface: Surface = {
  paintGround,

  paintTouch(brush, spot, touch) {
    lay(brush, spot, brush.sprites.touched(touch));
  },

  paintTop(brush, spot, { kind, cover }, covered) {
    const { context, sprites, shore } = brush;
    const height = Math.round(covered * sprites.size);
    if (height > 0 && kind === 'sinks') {
      context.globalAlpha = covered;
      paintGround(brush, spot, cover);
      context.globalAlpha = 1;
      lay(brush, spot, sprites.content(cover), covered);
    } else if (height > 0) {
      const lift = sprites.size - height;
      paintWater(brush, spot, cover, height);
      if (shore) lay(brush, spot, sprites.picture(['surf']), Math.sin(covered * Math.PI), lift);
      lay(brush, spot, sprites.content(cover), 1, lift);
    }
  },

  paintWarning(brush, spot) {
    lay(brush, spot, brush.sprites.picture(['warning']));
  },

  trim: trimRim,
};
