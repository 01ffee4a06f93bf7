import { encode } from 'fast-png';
import { create, toString } from 'qrcode';

const OPTIONS = { errorCorrectionLevel: 'Q', margin: 4 } as const;
/** With a bit for each pixel, this makes each module of the code one byte wide. */
const PIXELS_PER_MODULE = 8;
const [BLACK, WHITE] = [0x00, 0xff];

/** A QR code as SVG, which is sharp at any size. */
export async function qrDataUrl(code: string): Promise<string> {
  const svg = await toString(code, { ...OPTIONS, type: 'svg' });
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}

/**
 * A QR code as PNG, since mail programs do not show SVG. qrcode's own PNG is in full colour, and
 * takes several times as long on the thread that sells.
 */
export function qrPng(code: string): Buffer {
  const { modules } = create(code, OPTIONS);
  const { margin } = OPTIONS;
  const across = modules.size + 2 * margin;
  const side = across * PIXELS_PER_MODULE;
  const data = new Uint8Array(across * side).fill(WHITE);
  for (let y = 0; y < modules.size * PIXELS_PER_MODULE; y++) {
    const start = (y + margin * PIXELS_PER_MODULE) * across + margin;
    for (let column = 0; column < modules.size; column++) {
      if (modules.get(Math.floor(y / PIXELS_PER_MODULE), column)) data[start + column] = BLACK;
    }
  }
  return Buffer.from(encode({ width: side, height: side, data, depth: 1, channels: 1 }));
}
