import { lazy, type ReactNode } from 'react';
import { SeatPicker } from 'usher-react';
import type { UsherElement } from './element.tsx';
import { purchaseOf } from './events.ts';

const loadPayment = (): Promise<typeof import('./payment.tsx')> => import('./payment.tsx');
const Payment = lazy(loadPayment);

interface Props {
  readonly element: UsherElement;
  readonly showId: string;
  readonly holdId: string | undefined;
}

/** One show, from its seats to its tickets. */
export function Sale({ element, showId, holdId }: Props): ReactNode {
  if (holdId) return <Payment element={element} holdId={holdId} />;
  return (
    <SeatPicker
      showId={showId}
      onSelectionChange={(held, hold) => {
        // Fetched now, so that Continue does not wait. A failure is reported when it is drawn.
        loadPayment().catch(() => undefined);
        const seats = held.map(({ label }) => label);
        element.announce('usher-selection', { showId, seats, total: hold?.total ?? null });
      }}
      onRefusal={(refusal) => element.announce('usher-refusal', { showId, ...refusal })}
      onExpire={(seats) => element.announce('usher-expiry', { showId, seats })}
      onCheckout={(hold) => {
        element.announce('usher-checkout', purchaseOf(showId, hold));
        element.goTo({ checkout: hold.id });
      }}
    />
  );
}
