import { PITCH, type Layout } from './layout.ts';
import type { Point } from './positions.ts';

/** Scales, as pixels to a seat. A hall opens no smaller than a finger can hit. */
const SMALLEST_AT_FIRST = 25 / PITCH;
const LARGEST_AT_FIRST = 46 / PITCH;
const LARGEST = 72 / PITCH;
const SHARE_OF_WINDOW = 0.7;

export interface Zoom {
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
}

/**
 * Zooms by resizing the drawing inside a scrolling frame. Panning is then the browser's own
 * scrolling: it has momentum, follows the focus, and needs no script.
 */
export class Camera {
  private scale = 0;
  private wholeHallScale = 0;
  private frameWidth = 0;

  constructor(
    readonly frame: HTMLElement,
    private readonly drawing: HTMLElement,
    private readonly hall: Pick<Layout, 'width' | 'height'>,
    private readonly onZoom: (zoom: Zoom) => void,
  ) {}

  /** Fits the hall to the frame again if the frame's width has changed. */
  fitFrame(): void {
    const { frame, hall } = this;
    if (frame.offsetWidth === this.frameWidth) return;
    this.frameWidth = frame.offsetWidth;
    const tallest = innerHeight * SHARE_OF_WINDOW;
    const fitting = Math.min(this.frameWidth / hall.width, tallest / hall.height, LARGEST_AT_FIRST);
    const scale = Math.max(fitting, SMALLEST_AT_FIRST);
    // The height is fixed, so that zooming never moves the rest of the page.
    frame.style.height = `${Math.ceil(Math.min(hall.height * scale, tallest))}px`;
    this.wholeHallScale = fitting;
    this.resize(scale);
    // Centre the hall in the space beside the row names.
    frame.scrollTo((frame.scrollWidth - frame.clientWidth - PITCH * scale) / 2, 0);
  }

  /**
   * Zooms around `focus`, a point of the window that stays put. The default is the frame's middle.
   */
  zoomBy(factor: number, focus: Point = middleOf(this.frame)): void {
    const before = this.drawing.getBoundingClientRect();
    this.resize(Math.min(Math.max(this.scale * factor, this.wholeHallScale), LARGEST));
    const after = this.drawing.getBoundingClientRect();
    const growth = after.width / before.width;
    this.frame.scrollBy(
      after.left + (focus.x - before.left) * growth - focus.x,
      after.top + (focus.y - before.top) * growth - focus.y,
    );
  }

  /** Pans to these seats if any is out of sight. The page stays where it is. */
  reveal(seats: readonly Element[]): void {
    const { left, right, top, bottom } = this.frame.getBoundingClientRect();
    const points = seats.map(middleOf);
    const rail = PITCH * this.scale;
    if (points.every(({ x, y }) => x > left + rail && x < right && y > top && y < bottom)) return;
    const mean = (axis: keyof Point): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    this.frame.scrollBy(mean('x') - (left + right) / 2, mean('y') - (top + bottom) / 2);
  }

  private resize(scale: number): void {
    this.scale = scale;
    this.drawing.style.width = `${Math.floor(this.hall.width * scale)}px`;
    this.drawing.style.height = `${Math.floor(this.hall.height * scale)}px`;
    this.onZoom({ canZoomIn: scale < LARGEST, canZoomOut: scale > this.wholeHallScale });
  }
}

function middleOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
