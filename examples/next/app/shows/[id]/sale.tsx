'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { Checkout, SeatPicker } from 'usher-react';

/** The hold is in the address, so Back, a reload and the return from payment all work. */
export function Sale({ showId }: { showId: string }) {
  const next = useRouter();
  const holdId = useSearchParams().get('hold');
  if (holdId) return <Checkout holdId={holdId} />;
  return <SeatPicker showId={showId} onCheckout={({ id }) => next.push(`?hold=${id}`)} />;
}
