import { type ReactNode, useState } from 'react';
import { Saved } from '../client/saved.ts';
import type { Booking } from '../tickets/use-booking.ts';
import { ExchangeCheckout } from './exchange-checkout.tsx';
import { Exchange } from './exchange.tsx';

interface Props {
  readonly booking: Booking;
  readonly token: string;
  readonly onExchanged: (booking: { readonly token: string; readonly url: string }) => void;
  /** Draws the booking, given the function that begins an exchange. */
  readonly children: (begin: () => void) => ReactNode;
}

type Step =
  | { readonly kind: 'booking' }
  | { readonly kind: 'choosing'; readonly showId: string | null }
  | { readonly kind: 'paying'; readonly holdId: string };

/** A booking, or the step of its exchange. The tab keeps the hold through the provider's page. */
export function WithExchange({ booking, token, onExchanged, children }: Props): ReactNode {
  const [saved] = useState(() => new Saved(`usher:exchange:${booking.number}`, 'sessionStorage'));
  const [step, setStep] = useState((): Step => {
    const holdId = saved.read();
    return holdId ? { kind: 'paying', holdId } : { kind: 'booking' };
  });
  const choose = (showId: string | null): void => setStep({ kind: 'choosing', showId });

  function pay(holdId: string): void {
    saved.write(holdId);
    setStep({ kind: 'paying', holdId });
  }

  function close(): void {
    saved.forget();
    setStep({ kind: 'booking' });
  }

  switch (step.kind) {
    case 'booking':
      return children(() => choose(null));
    case 'choosing': {
      const actions = { onShow: choose, onHeld: pay, onClose: close };
      return <Exchange booking={booking} token={token} showId={step.showId} {...actions} />;
    }
    case 'paying':
      return <ExchangeCheckout holdId={step.holdId} onBooked={onExchanged} onClose={close} />;
  }
}
