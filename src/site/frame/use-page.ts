import { createContext, use, useEffect, useLayoutEffect } from 'react';
import type { VenueFragment } from '../generated/operations.ts';
import { rememberCinema } from './use-cinemas.ts';

export const SetCinema = createContext<((cinema: VenueFragment) => void) | null>(null);

/** Sets the page's title and its cinema's branding. Either may be undefined while it loads. */
export function usePage(title: string | undefined, cinema: VenueFragment | undefined): void {
  const setCinema = use(SetCinema);
  useLayoutEffect(() => {
    if (!cinema) return;
    setCinema?.(cinema);
    rememberCinema(cinema.id);
  }, [cinema, setCinema]);

  useEffect(() => {
    if (title) document.title = cinema ? `${title} · ${cinema.name}` : title;
  }, [title, cinema]);
}
