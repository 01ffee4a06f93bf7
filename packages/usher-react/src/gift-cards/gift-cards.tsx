import type { ReactNode } from 'react';
import { formatMoney } from '../format.ts';
import { GiftCardShopDocument } from '../generated/shop.ts';
import { useWording } from '../messages.ts';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { Pending } from '../ui/pending.tsx';
import { useQuery } from '../ui/queries.ts';
import { BalanceForm } from './balance-form.tsx';
import { BuyForm } from './buy-form.tsx';
import { usePurchase } from './use-purchase.ts';

export interface GiftCardsProps {
  readonly cinemaId: string;
}

/** Sells a cinema's gift cards and tells their balances. The buyer comes back here from paying. */
export function GiftCards({ cinemaId }: GiftCardsProps): ReactNode {
  const { data, error, mutate } = useQuery(GiftCardShopDocument, { cinemaId });
  const cinema = data?.cinema ?? undefined;
  const { messages, locale } = useWording(cinema);
  const { purchase, remember, forget } = usePurchase(cinemaId);
  if (!data) return <Pending error={error} retry={() => mutate()} />;
  if (!cinema) return null;

  return (
    <Page>
      <div className="usher-order usher-wrap usher-body usher-stack">
        <h1>{messages.giftCards}</h1>
        {purchase?.status === 'FAILED' && (
          <Notice tone="warning" title={messages.giftCardNotBought} />
        )}
        {purchase?.status === 'PENDING' && <Notice title={messages.giftCardUnpaid} />}
        <div className="usher-order-columns">
          {purchase?.giftCard ? (
            <section className="usher-card usher-stack" role="status">
              <h2>{messages.giftCardBought({ total: formatMoney(purchase.total, locale) })}</h2>
              <p>
                {messages.giftCardBoughtHelp}
                <br />
                <b translate="no">{purchase.giftCard.code}</b>
              </p>
              <button type="button" className="usher-button" onClick={forget}>
                {messages.buyAnother}
              </button>
            </section>
          ) : cinema.paymentProvider ? (
            <BuyForm cinemaId={cinemaId} currency={cinema.currency} onStart={remember} />
          ) : (
            <Notice title={messages.giftCardsAtTill} />
          )}
          <BalanceForm cinemaId={cinemaId} cinema={cinema} />
        </div>
      </div>
    </Page>
  );
}
