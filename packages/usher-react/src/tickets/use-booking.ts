import { useMemo, useState } from 'react';
import { BookingPageDocument, type PurchaseFragment } from '../generated/shop.ts';
import { FRESHNESS, type Loaded, useQuery } from '../ui/queries.ts';
import { isMoneyMoving } from './refunds.tsx';

const WHILE_MONEY_MOVES_MS = 2000;

export interface Booking extends PurchaseFragment {
  /** The time by the server's clock when the booking was read. */
  readonly now: string;
}

/** The booking that a secret link's token names, or null if there is none. */
export function useBooking(token: string): Loaded<Booking | null> {
  const [refreshInterval, setRefreshInterval] = useState(FRESHNESS.refreshInterval);
  const query = useQuery(BookingPageDocument, { token }, { refreshInterval });
  const answer = query.data;
  const data = useMemo(() => answer?.booking && { ...answer.booking, now: answer.now }, [answer]);
  const wanted = data && isMoneyMoving(data) ? WHILE_MONEY_MOVES_MS : FRESHNESS.refreshInterval;
  if (wanted !== refreshInterval) setRefreshInterval(wanted);
  return { data, error: query.error, refresh: () => query.mutate() };
}
