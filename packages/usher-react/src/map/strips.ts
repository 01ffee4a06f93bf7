/**
 * Sizes the SVGs that make up a hall. Laying them all out again would freeze a slow phone for half a
 * second, so after a zoom each is stretched until its turn comes to be drawn afresh.
 */
export class Strips {
  #scale = 0;
  #blurred: SVGSVGElement[] = [];
  #nextFrame = 0;

  constructor(private readonly hall: HTMLElement) {}

  stretchTo(scale: number): void {
    this.#scale = scale;
    this.#blurred = [...this.hall.children] as SVGSVGElement[];
    for (const { style, viewBox } of this.#blurred) {
      style.transform = `scale(${(viewBox.baseVal.width * scale) / parseFloat(style.width)})`;
    }
  }

  drawAll(): void {
    while (this.#drawNext());
  }

  /** One in each frame. */
  drawInTurn(): void {
    this.#nextFrame = requestAnimationFrame(() => this.#drawNext() && this.drawInTurn());
  }

  stop(): void {
    cancelAnimationFrame(this.#nextFrame);
  }

  #drawNext(): boolean {
    const strip = this.#blurred.shift();
    if (!strip) return false;
    const { width, height } = strip.viewBox.baseVal;
    strip.style.width = `${width * this.#scale}px`;
    strip.style.height = `${height * this.#scale}px`;
    strip.style.transform = '';
    return true;
  }
}
