import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey, useSeatMap } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { perform, useAction } from '../api.ts';
import {
  EnterLateSaleDocument,
  type PaymentMethod,
  type TillShowFragment,
} from '../generated/operations.ts';
import { PayButtons } from './pay-buttons.tsx';
import { ChoiceStage } from './choice-stage.tsx';
import { SeatLine } from './seat-line.tsx';
import { nothingChosen, useSeatChoice } from './use-seat-choice.ts';

/** Takes down the sales of a night when the till could not. No seat is held meanwhile. */
export function LateSale({ show }: { show: TillShowFragment }): ReactNode {
  const { locale, currency } = show.cinema;
  const map = useSeatMap(show.id);
  const { seats, statuses, prices } = map;
  const isUnreserved = map.show?.seating === 'UNRESERVED';
  const choice = useSeatChoice(seats);
  const { chosen, toggle, drop } = choice;
  const [types, setTypes] = useState<Partial<Record<string, string>>>({});
  const [lastNumber, setLastNumber] = useState<string | null>(null);

  const lines = seats.flatMap(({ label, category }) => {
    const offers = prices.get(category) ?? [];
    const offer = offers.find(({ ticketType }) => ticketType.name === types[label]) ?? offers[0];
    return chosen.has(label) && offer ? { ...offer, label, offers } : [];
  });
  const total = lines.reduce((sum, { price }) => sum + price.amount, 0);

  const enter = useAction(async (usher, method: PaymentMethod) => {
    if (lines.length === 0) throw nothingChosen(isUnreserved);
    const { number } = await perform(usher, EnterLateSaleDocument, {
      showId: show.id,
      seats: lines.map(({ label }) => label),
      ticketTypes: lines.map(({ label, ticketType }) => ({
        seat: label,
        ticketType: ticketType.name,
      })),
      tenders: [{ method }],
      expectedTotal: total,
      idempotencyKey: newIdempotencyKey(),
    });
    setLastNumber(number);
    drop([...chosen]);
  });

  return (
    <div className="till">
      <ChoiceStage
        map={map}
        choice={choice}
        prices={prices}
        onSelect={(label) =>
          (chosen.has(label) || statuses.get(label) === 'AVAILABLE') && toggle(label)
        }
      />
      <section className="side card" aria-label="Late sale">
        <h2>Enter a late sale</h2>
        <p className="muted">The tickets count for this show, and the money in today’s cash-up.</p>
        {lastNumber && lines.length === 0 && <Notice title={`Entered as booking ${lastNumber}.`} />}
        <ul className="lines">
          {lines.map((line) => (
            <SeatLine
              key={line.label}
              seat={line}
              offers={line.offers}
              locale={locale}
              isFixed={enter.isBusy}
              onChoose={(name) => setTypes({ ...types, [line.label]: name })}
            />
          ))}
        </ul>
        <p className="sum" role="status">
          Total <b>{formatMoney({ amount: total, currency }, locale)}</b>
        </p>
        <PayButtons action={enter} isIdle={lines.length === 0} />
      </section>
    </div>
  );
}
