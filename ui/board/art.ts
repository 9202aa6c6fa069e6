// Loads the image files of a theme.

const urls = import.meta.glob<string>(['../../images/*.svg', '../../images/{light,dark}/*.svg'], {
  eager: true,
  query: '?url',
  import: 'default',
});

const NAMES = [
  ...['back', 'top', 'top-hover', 'top-pressed', '1', '2', '3', '4', '5', '6', '7', '8'],
  ...['flag', 'question', 'start', 'back-fatal', 'mine', 'explosion', 'ship', 'ship-flagged'],
  'cross',
];

export class Art {
  private readonly images = new Map<string, HTMLImageElement>();

  /** `onLate` is called when an image arrives that `get` could not give. */
  constructor(
    private readonly theme: string,
    private readonly onLate: () => void,
  ) {}

  get(name: string): HTMLImageElement | undefined {
    const image = this.load(name);
    if (image.complete) return image;
    image.onload = this.onLate;
    return undefined;
  }

  preload(): void {
    for (const name of NAMES) this.load(name);
  }

  private load(name: string): HTMLImageElement {
    let image = this.images.get(name);
    if (!image) {
      image = new Image();
      const themed = urls[`../../images/${this.theme}/${name}.svg`];
      image.src = themed ?? urls[`../../images/${name}.svg`] ?? '';
      this.images.set(name, image);
    }
    return image;
  }
}
