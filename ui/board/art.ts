// Loads the image files of a theme.

const urls = import.meta.glob<string>(
  ['../../images/*.svg', '../../images/{light,dark,contrast,flat}/*.svg'],
  {
    eager: true,
    query: '?url',
    import: 'default',
  },
);

const NAMES = [
  ...['back', 'top', 'top-hover', 'top-pressed'],
  ...['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'],
  ...['flag', 'question', 'start', 'back-fatal', 'mine', 'explosion', 'ship', 'ship-flagged'],
  ...['cross', 'deep', 'wavelet', 'surf', 'ship-struck', 'flag-won', 'sparkle', 'warning'],
];

const images = new Map<string, HTMLImageElement>();

export function urlOf(theme: string, name: string): string {
  return urls[`../../images/${theme}/${name}.svg`] ?? urls[`../../images/${name}.svg`] ?? '';
}

function load(theme: string, name: string): HTMLImageElement {
  const url = urlOf(theme, name);
  const image = images.get(url) ?? Object.assign(new Image(), { src: url });
  images.set(url, image);
  return image;
}

/** Starts on what an unopened board needs, so that its first frame is already complete. */
export function loadFirstArt(theme: string): void {
  for (const name of ['back', 'top', 'wavelet']) load(theme, name);
}

export class Art {
  /** `onLate` is called when an image arrives that `get` could not give. */
  constructor(
    private readonly theme: string,
    private readonly onLate: () => void,
  ) {}

  get(name: string): HTMLImageElement | undefined {
    const image = load(this.theme, name);
    if (image.complete) return image;
    image.onload = this.onLate;
    return undefined;
  }

  preload(): void {
    for (const name of NAMES) load(this.theme, name);
  }
}
