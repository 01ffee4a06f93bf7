import type { ReactNode } from 'react';
import type { OrderFragment } from '../generated/shop.ts';
import { Message } from '../ui/message.tsx';
import { Link } from '../ui/link.tsx';

export function HoldEnded({ hold }: { hold: OrderFragment }): ReactNode {
  const { show } = hold;
  const isCanceled = show.status === 'CANCELED';
  const onward = (
    <Link
      className="usher-button usher-primary"
      to={
        isCanceled
          ? { page: 'showtimes', cinema: show.cinema, date: show.tradingDate }
          : { page: 'show', show }
      }
    >
      {isCanceled ? 'See other shows' : 'Choose seats again'}
    </Link>
  );
  const [title, reason] = explain(hold);
  return (
    <Message icon="clock" title={title} actions={onward}>
      {reason} <strong>You have not been charged.</strong>
      {hold.payments.some(({ wasAuthorized }) => wasAuthorized) &&
        ' Your bank may show the payment as pending for some days, and it will then disappear.'}
    </Message>
  );
}

function explain({ show, status, payments }: OrderFragment): [title: string, reason: string] {
  const film = show.movie.title;
  if (show.status === 'CANCELED') {
    return ['This show is cancelled', `We’re sorry: this screening of ${film} won’t take place.`];
  }
  if (status === 'RELEASED') {
    return ['These seats were given up', `We’re no longer holding them for ${film}.`];
  }
  if (payments.some(({ endReason }) => endReason === 'HOLD_EXPIRED')) {
    return [
      'That was too late',
      `Your seats for ${film} went back on sale before a payment reached us.`,
    ];
  }
  return ['Your time ran out', `Your seats for ${film} are back on sale, and may still be free.`];
}
