import type { ReactNode } from 'react';
import type { OrderFragment } from '../generated/shop.ts';
import { Message } from '../ui/message.tsx';
import { Link } from '../ui/link.tsx';
import { useWording } from '../messages.ts';

export function HoldEnded({ hold }: { hold: OrderFragment }): ReactNode {
  const { messages } = useWording();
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
      {isCanceled ? messages.seeOtherShows : messages.chooseAgain}
    </Link>
  );
  const why = explain(hold);
  return (
    <Message icon="clock" title={messages[why]} actions={onward}>
      {messages[`${why}Help`]({ film: show.movie.title })} <strong>{messages.notCharged}</strong>
      {hold.payments.some(({ wasAuthorized }) => wasAuthorized) && ` ${messages.mayShowAsPending}`}
    </Message>
  );
}

function explain({
  show,
  status,
  payments,
}: OrderFragment): 'showIsCanceled' | 'givenUp' | 'tooLate' | 'timeRanOut' {
  if (show.status === 'CANCELED') return 'showIsCanceled';
  if (status === 'RELEASED') return 'givenUp';
  return payments.some(({ endReason }) => endReason === 'HOLD_EXPIRED') ? 'tooLate' : 'timeRanOut';
}
