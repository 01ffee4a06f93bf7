import { type ReactNode, useEffect } from 'react';
import { useCheckout } from '../checkout/use-checkout.ts';
import { ReleaseHoldDocument } from '../generated/operations.ts';
import { useWording } from '../messages.ts';
import { useUsher } from '../provider.tsx';
import { RouterContext, useRouterWith } from '../router.ts';
import { Message } from '../ui/message.tsx';
import { Pending } from '../ui/pending.tsx';
import { useReport } from '../ui/use-report.ts';
import { ExchangeOrder } from './exchange-order.tsx';

const CAPTURE_POLL_MS = 1000;

interface Props {
  readonly holdId: string;
  readonly onBooked: (booking: { readonly token: string; readonly url: string }) => void;
  readonly onClose: () => void;
}

/** An exchange's checkout on its booking's own page, to which the customer returns from paying. */
export function ExchangeCheckout({ holdId, onBooked, onClose }: Props): ReactNode {
  const { messages } = useWording();
  const { request } = useUsher();
  const checkout = useCheckout(holdId);
  const { data: hold, refresh } = checkout;
  useReport(hold?.booking?.token, () => hold?.booking && onBooked(hold.booking));
  // Somebody who left an exchange unpaid, and is back later, wants their tickets.
  useReport(
    hold === null || (hold?.status === 'EXPIRED' && hold.payments.length === 0),
    (isOver) => {
      if (isOver) onClose();
    },
  );
  useEffect(() => {
    if (!hold?.isConfirming) return;
    const timer = setTimeout(() => void refresh(), CAPTURE_POLL_MS);
    return () => clearTimeout(timer);
  });
  const router = useRouterWith(({ page }) => {
    if (page !== 'booking') return false;
    // If the release is lost, the hold runs out by itself.
    request(ReleaseHoldDocument, { holdId }).catch(() => undefined);
    onClose();
    return true;
  });

  if (hold?.isConfirming) {
    return <Message title={messages.confirmingPayment}>{messages.confirmingPaymentHelp}</Message>;
  }
  if (!hold?.exchange) return <Pending error={checkout.error} retry={refresh} />;
  return (
    <RouterContext.Provider value={router}>
      <ExchangeOrder hold={hold} exchange={hold.exchange} checkout={checkout} />
    </RouterContext.Provider>
  );
}
