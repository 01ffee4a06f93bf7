import type { CSSProperties } from 'react';

type Rgb = readonly number[];

const HOUSE_COLOR = '#a3233b';
/** The --sunken of each scheme in tokens.css: the hardest background to stand out from. */
const LIGHT_BACKGROUND = rgb('#eeece7');
const DARK_BACKGROUND = rgb('#24222b');
const TEXT_CONTRAST = 4.6;

/** A cinema may choose any colour, so each scheme gets the nearest shade that can be read. */
export function brandStyle(color: string | null | undefined): CSSProperties {
  const brand = rgb(color ?? HOUSE_COLOR);
  return {
    '--brand-on-light': readable(brand, LIGHT_BACKGROUND, darker),
    '--brand-on-dark': readable(brand, DARK_BACKGROUND, brighter),
  } as CSSProperties;
}

function readable(color: Rgb, background: Rgb, step: (channel: number) => number): string {
  let shade = color;
  while (contrast(shade, background) < TEXT_CONTRAST) shade = shade.map(step);
  return `rgb(${shade.map(Math.round).join(' ')})`;
}

function darker(channel: number): number {
  return channel * 0.98;
}

/** Brightens by scaling, since mixing in white would wash the colour out. */
function brighter(channel: number): number {
  return Math.min(255, channel * 1.02 + 1);
}

function rgb(hex: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** The contrast ratio of two colours, as WCAG defines it. */
function contrast(one: Rgb, other: Rgb): number {
  const levels = [one, other].map((color) => luminance(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
