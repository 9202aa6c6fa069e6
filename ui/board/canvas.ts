export function blankCanvas(width: number, height = width): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This web view cannot draw on a canvas');
  return context;
}
