import { type CSSProperties, type ReactNode, useState } from 'react';

const MOTIFS = ['sunset', 'beam', 'orbit', 'peaks', 'arch', 'blinds'];

interface Props {
  readonly movie: { readonly title: string; readonly posterUrl?: string | null };
}

/** A film's poster lies over one that is drawn from its title, which shows if it never loads. */
export function Poster({ movie: { title, posterUrl } }: Props): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const seed = hash(title);
  // The title is set in capitals, of which M and W need the room of two.
  const words = title.toUpperCase().replace(/[MW]/g, '..').split(/\s/);
  const longestWord = Math.max(...words.map((word) => word.length));
  // Hues run from green through blue to red, avoiding yellows, which look muddy when dark.
  const hue = 150 + (seed % 235);
  const lettersPerLine = Math.max(longestWord, 1.9 * Math.sqrt(title.length), 6);
  const style = { '--hue': hue, '--letters': lettersPerLine };
  return (
    <div
      className={`usher-poster usher-${MOTIFS[(seed >>> 19) % MOTIFS.length] ?? ''}`}
      style={style as CSSProperties}
      data-title={title}
      aria-hidden
    >
      {posterUrl && posterUrl !== brokenUrl && (
        <img src={posterUrl} alt="" loading="lazy" onError={() => setBrokenUrl(posterUrl)} />
      )}
    </div>
  );
}

/** FNV-1a, so that a film keeps its design from page to page. */
function hash(text: string): number {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261) >>> 0;
}
