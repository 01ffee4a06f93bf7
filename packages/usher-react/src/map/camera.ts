import { PITCH, type Layout } from './layout.ts';
import type { Point } from './positions.ts';
import { Strips } from './strips.ts';

/** Scales, as pixels to a seat. A hall opens no smaller than a finger can hit. */
const SMALLEST_AT_FIRST = 25 / PITCH;
const LARGEST_AT_FIRST = 46 / PITCH;
const LARGEST = 72 / PITCH;
const SHARE_OF_WINDOW = 0.7;
/** A pinch that has rested this long is taken to be over. */
const REST_MS = 100;

export interface Zoom {
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
}

/**
 * Zooms by resizing the drawing inside a scrolling frame. Panning is then the browser's own
 * scrolling: it has momentum, follows the focus, and needs no script. A slow phone cannot resize at
 * every frame, so a pinch only stretches the hall's picture, and the drawing follows when it rests.
 */
export class Camera {
  #scale = 0;
  #wholeHallScale = 0;
  #frameWidth = 0;
  #restTimer: number | undefined;
  readonly #picture: HTMLElement;
  readonly #strips: Strips;

  constructor(
    readonly frame: HTMLElement,
    private readonly drawing: HTMLElement,
    private readonly hall: Pick<Layout, 'width' | 'height'>,
    private readonly onZoom: (zoom: Zoom) => void,
  ) {
    this.#picture = drawing.firstElementChild as HTMLElement;
    this.#strips = new Strips(this.#picture);
  }

  /** Fits the hall to the frame again if the frame's width has changed. */
  fitFrame(): void {
    const { frame, hall } = this;
    if (frame.offsetWidth === this.#frameWidth) return;
    this.#frameWidth = frame.offsetWidth;
    const tallest = innerHeight * SHARE_OF_WINDOW;
    const fitting = Math.min(
      this.#frameWidth / hall.width,
      tallest / hall.height,
      LARGEST_AT_FIRST,
    );
    const scale = Math.max(fitting, SMALLEST_AT_FIRST);
    // The height is fixed, so that zooming never moves the rest of the page.
    frame.style.height = `${Math.ceil(Math.min(hall.height * scale, tallest))}px`;
    this.#wholeHallScale = fitting;
    this.#scale = scale;
    this.#resize();
    this.#strips.drawAll();
    // Centre the hall in the space beside the row names.
    frame.scrollTo((frame.scrollWidth - frame.clientWidth - PITCH * scale) / 2, 0);
  }

  zoomBy(factor: number): void {
    this.pinch(factor, middleOf(this.frame));
    this.#settle();
  }

  /** Zooms so that what was at `from`, a point of the window, comes to be at `to`. */
  pinch(factor: number, from: Point, to = from): void {
    const { frame, drawing } = this;
    const scale = clamp(this.#scale * factor, this.#wholeHallScale, LARGEST);
    const growth = scale / this.#scale;
    const [view, home, box] = [boxOf(frame), boxOf(drawing), boxOf(this.#picture)];
    const [width, height] = [box.width * growth, box.height * growth];
    const x = keptInView(to.x + (box.x - from.x) * growth - view.x, frame.clientWidth - width);
    const y = keptInView(to.y + (box.y - from.y) * growth - view.y, frame.clientHeight - height);
    const shift = `${view.x + x - home.x}px, ${view.y + y - home.y}px`;
    this.#picture.style.transform = `translate(${shift}) scale(${width / home.width})`;
    this.#scale = scale;
    this.#strips.stop();
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => this.#settle(), REST_MS);
  }

  /** Pans to these seats if any is out of sight. The page stays where it is. */
  reveal(seats: readonly Element[]): void {
    const { left, right, top, bottom } = boxOf(this.frame);
    const points = seats.map(middleOf);
    const rail = PITCH * this.#scale;
    if (points.every(({ x, y }) => x > left + rail && x < right && y > top && y < bottom)) return;
    const mean = (axis: keyof Point): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    this.frame.scrollBy(mean('x') - (left + right) / 2, mean('y') - (top + bottom) / 2);
  }

  /** Resizes and scrolls the drawing to where the pinch left its picture. */
  #settle(): void {
    const before = boxOf(this.#picture);
    this.#resize();
    const after = boxOf(this.#picture);
    this.frame.scrollBy(after.x - before.x, after.y - before.y);
    this.#strips.drawInTurn();
  }

  #resize(): void {
    const { drawing, hall } = this;
    const scale = this.#scale;
    clearTimeout(this.#restTimer);
    drawing.style.width = `${Math.floor(hall.width * scale)}px`;
    drawing.style.height = `${Math.floor(hall.height * scale)}px`;
    this.#picture.style.transform = '';
    this.#strips.stretchTo(scale);
    this.onZoom({ canZoomIn: scale < LARGEST, canZoomOut: scale > this.#wholeHallScale });
  }
}

/** An offset that scrolling could give: centred if there is room to spare, or else with no gap. */
function keptInView(offset: number, spare: number): number {
  return spare > 0 ? spare / 2 : clamp(offset, spare, 0);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function boxOf(element: Element): DOMRect {
  return element.getBoundingClientRect();
}

function middleOf(element: Element): Point {
  const { left, top, width, height } = boxOf(element);
  return { x: left + width / 2, y: top + height / 2 };
}
