const LOOK_EVERY_MS = 100;
/** How long a code must be out of view to scan again, or a ticket held still would read as used. */
const OUT_OF_VIEW_MS = 3000;
const LONGEST_SIDE_PIXELS = 960;

/** Plays the rear camera in `video`, and reports each QR code that comes into view. */
export async function watchForCodes(
  video: HTMLVideoElement,
  onCode: (code: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const { decodeQR } = await import('qr/decode.js');
  const camera = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 } },
  });
  const canvas = document.createElement('canvas');
  const lastSeen = new Map<string, number>();

  function read(): string | null {
    try {
      return decodeQR(frameOf(video, canvas));
    } catch {
      // `decodeQR` throws when the frame has no code.
      return null;
    }
  }

  try {
    video.srcObject = camera;
    await video.play();
    while (!signal.aborted) {
      if (!camera.active) throw new Error('The camera has stopped.');
      const code = read();
      if (code) {
        if (performance.now() - (lastSeen.get(code) ?? -Infinity) > OUT_OF_VIEW_MS) onCode(code);
        lastSeen.set(code, performance.now());
      }
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}

/** Crops a frame to what the viewfinder shows, so that no ticket outside it is used unseen. */
function frameOf(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData {
  const { videoWidth, videoHeight, clientWidth, clientHeight } = video;
  const zoom = Math.min(videoWidth / clientWidth, videoHeight / clientHeight);
  const [width, height] = [clientWidth * zoom, clientHeight * zoom];
  const scale = Math.min(1, LONGEST_SIDE_PIXELS / Math.max(width, height));
  canvas.width = width * scale;
  canvas.height = height * scale;

  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(scale, scale);
  context.drawImage(video, (width - videoWidth) / 2, (height - videoHeight) / 2);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
