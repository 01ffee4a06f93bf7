import { toBuffer, toString } from 'qrcode';

const OPTIONS = { errorCorrectionLevel: 'Q', margin: 4 } as const;

/** A QR code as SVG, which is sharp at any size and far cheaper to make than a PNG. */
export async function qrDataUrl(code: string): Promise<string> {
  const svg = await toString(code, { ...OPTIONS, type: 'svg' });
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}

/** A QR code as PNG, since mail programs do not show SVG. */
export function qrPng(code: string): Promise<Buffer> {
  return toBuffer(code, { ...OPTIONS, scale: 6 });
}
