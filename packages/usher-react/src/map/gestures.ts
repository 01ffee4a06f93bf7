import type { Camera } from './camera.ts';
import type { Point } from './positions.ts';

/** A mouse that moves less than this between press and release has clicked. */
const DRAG_FROM_PIXELS = 6;

/** The gestures that scrolling does not give: pinching, and dragging with a mouse. */
export function attachGestures(camera: Camera, signal: AbortSignal): void {
  attachPinch(camera, signal);
  attachDrag(camera.frame, signal);
}

function attachPinch(camera: Camera, signal: AbortSignal): void {
  const { frame } = camera;
  const options = { signal, passive: false };
  let last: ReturnType<typeof pinchOf>;
  let touched: HTMLElement[] = [];

  function follow(event: TouchEvent): void {
    const pinch = pinchOf(event);
    if (pinch && event.cancelable) event.preventDefault();
    if (pinch && last) camera.pinch(pinch.spread / last.spread, last, pinch);
    last = pinch;
  }

  // A listener that may cancel slows a pan, so it is there only while two fingers are down. It goes
  // on what they touch, because Chromium paints again all that lies within a new listener's element.
  function countFingers(event: TouchEvent): void {
    for (const target of touched) target.removeEventListener('touchmove', follow);
    last = pinchOf(event);
    touched = last ? Array.from(event.touches, ({ target }) => target as HTMLElement) : [];
    for (const target of touched) target.addEventListener('touchmove', follow, options);
  }
  for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) {
    frame.addEventListener(type, countFingers, { signal, passive: true });
  }

  // A trackpad's pinch arrives as the wheel with Ctrl.
  function zoomByWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = Math.min(Math.max(event.deltaY, -25), 25);
    camera.pinch(Math.exp(-turn / 100), { x: event.clientX, y: event.clientY });
  }
  frame.addEventListener('wheel', zoomByWheel, options);
}

function pinchOf({ touches }: TouchEvent): (Point & { spread: number }) | undefined {
  const [a, b] = [touches[0], touches[1]];
  if (!a || !b) return undefined;
  return {
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
    spread: Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1),
  };
}

function attachDrag(frame: HTMLElement, signal: AbortSignal): void {
  let start: (Point & { left: number; top: number }) | undefined;

  function press({ pointerType, clientX: x, clientY: y, target }: PointerEvent): void {
    const canPan = frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
    // A press on the frame itself may be on its scroll bar.
    const mayDrag = pointerType === 'mouse' && canPan && target !== frame;
    start = mayDrag ? { x, y, left: frame.scrollLeft, top: frame.scrollTop } : undefined;
  }

  function move({ buttons, clientX, clientY, pointerId }: PointerEvent): void {
    if (buttons !== 1) start = undefined;
    if (!start) return;
    const [dx, dy] = [clientX - start.x, clientY - start.y];
    if (!frame.hasPointerCapture(pointerId) && Math.hypot(dx, dy) < DRAG_FROM_PIXELS) return;
    // The capture also sends the closing click to the frame, and so to no seat.
    frame.setPointerCapture(pointerId);
    frame.scrollTo(start.left - dx, start.top - dy);
  }

  frame.addEventListener('pointerdown', press, { signal });
  frame.addEventListener('pointermove', move, { signal });
}
