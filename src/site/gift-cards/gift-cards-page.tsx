import type { ReactNode } from 'react';
import { GiftCards } from 'usher-react';
import { NotFound } from '../frame/not-found.tsx';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import { useSiteMessages } from '../messages.ts';

export function GiftCardsPage({ cinemaId }: { cinemaId: string }): ReactNode {
  const { data } = useCinemas().query;
  const cinema = data?.cinemas.find(({ id }) => id === cinemaId);
  usePage(useSiteMessages().giftCards, cinema);
  return data && !cinema ? <NotFound what="cinema" /> : <GiftCards cinemaId={cinemaId} />;
}
