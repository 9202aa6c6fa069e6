import { expect, test } from 'vitest';
import { Camera } from '../../ui/board/camera';

function cameraOn(columns, rows, ratio = 1) {
  const camera = new Camera();
  camera.resize(1000 * ratio, 500 * ratio, ratio);
  camera.showBoard(columns, rows);
  return camera;
}

test.each([1, 1.5, 2])('Expert fits whole in sharp cells at scale %d', (ratio) => {
  const camera = cameraOn(30, 16, ratio);
  expect(camera.cell).toBe(30 * ratio);
  expect(camera.visible).toEqual({ left: 0, top: 0, right: 30, bottom: 16 });
  expect(camera.isRoaming).toBe(false);
});

test('zooming keeps the cell under the pointer', () => {
  const camera = cameraOn(1000, 1000);
  const before = camera.pointOnBoard(200, 100);
  for (const factor of [1.25, 2, 0.3, 0.5]) {
    camera.zoomBy(factor, 200, 100);
    const after = camera.pointOnBoard(200, 100);
    expect(Math.hypot(after.x - before.x, after.y - before.y) * camera.cell).toBeLessThan(1);
  }
});

test('panning stops at the rim, and fitting shows every cell', () => {
  const camera = cameraOn(1000, 1000);
  camera.panBy(-1e9, 1e9);
  expect([camera.x, camera.y + 1000 * camera.cell]).toEqual([8, 492]);
  camera.fit();
  expect(camera.visible).toEqual({ left: 0, top: 0, right: 1000, bottom: 1000 });
});

test('a cell that is out of sight cannot be clicked', () => {
  const camera = cameraOn(1000, 1000);
  expect(camera.pointOnBoard(500, 250)).toEqual({ x: 500, y: 500 });
  expect(camera.pointOnBoard(500, -1)).toBeUndefined();
  camera.bringIntoView({ x: 0, y: 999 });
  expect(camera.visible).toMatchObject({ left: 0, bottom: 1000 });
});
