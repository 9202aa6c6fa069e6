import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { paletteOf } from '../../ui/board/palette';

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

function luminance(hex, matrix) {
  const channels = hex.match(/\w\w/g).map((digits) => Number.parseInt(digits, 16) / 255);
  const linear = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  const seen = (row) =>
    Math.min(
      1,
      Math.max(
        0,
        linear.reduce((sum, c, i) => sum + c * matrix[3 * row + i], 0),
      ),
    );
  return 0.2126 * seen(0) + 0.7152 * seen(1) + 0.0722 * seen(2);
}

function contrast(a, b, matrix) {
  const [dark, light] = [luminance(a, matrix), luminance(b, matrix)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

const colourOf = (theme, name) =>
  readFileSync(`images/${theme}/${name}.svg`, 'utf8').match(/"#(\w{6})"/)[1];

test.each(['light', 'dark', 'contrast', 'flat'])('the %s theme can be read', (theme) => {
  const back = colourOf(theme, 'back');
  for (let number = 1; number <= 12; number++) {
    expect(contrast(colourOf(theme, number), back, VISIONS.typical)).toBeGreaterThanOrEqual(4.5);
  }
  const { sand, water, deep } = paletteOf(theme).coats;
  const images = ['back', 'top', 'deep'].map((name) => `#${colourOf(theme, name)}`);
  expect([sand.face, water.face, deep.face]).toEqual(images);
  const sunken = paletteOf(theme).sunkenNumber;
  expect(contrast(sunken, colourOf(theme, 'deep'), VISIONS.typical)).toBeGreaterThanOrEqual(4.5);
  for (const matrix of Object.values(VISIONS)) {
    expect(contrast(colourOf(theme, 'top'), back, matrix)).toBeGreaterThan(1.8);
  }
});
