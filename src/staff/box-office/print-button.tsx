import { type ReactNode, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { formatMoney } from 'usher-react';
import { formatFullDate, formatTime } from '../../ui/dates.ts';
import { useAction } from '../api.ts';
import { TicketImagesDocument, type TicketImagesQuery } from '../generated/operations.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import './stubs.css';
import { seatName } from '../ui/seat-names.ts';

type Printed = NonNullable<TicketImagesQuery['booking']>;

export function PrintButton({
  bookingId,
  autoFocus,
}: {
  bookingId: string;
  autoFocus?: boolean;
}): ReactNode {
  const [booking, setBooking] = useState<Printed | null>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const print = useAction(async (usher) => {
    const answer = await usher.request(TicketImagesDocument, { bookingId });
    flushSync(() => setBooking(answer.booking));
    const images = [...(sheet.current?.querySelectorAll('img') ?? [])];
    await Promise.all(images.map((image) => image.decode()));
    addEventListener('afterprint', () => setBooking(null), { once: true });
    window.print();
  });
  return (
    <>
      <button
        className="button"
        autoFocus={autoFocus}
        aria-disabled={print.isBusy}
        onClick={() => print.run()}
      >
        Print tickets
      </button>
      <ProblemNotice problem={print.problem} />
      {booking &&
        createPortal(
          <div ref={sheet} className="stubs">
            <Stubs booking={booking} />
          </div>,
          document.body,
        )}
    </>
  );
}

function Stubs({ booking: { show, seats, number } }: { booking: Printed }): ReactNode {
  const { cinema, movie } = show;
  return seats.map(({ label, code, qrImage, ticketType, price, doorNote }) => (
    <div key={code}>
      <p>{cinema.name}</p>
      <b>{movie.title}</b>
      {movie.certificate && <p>Rated {movie.certificate}</p>}
      <p>{formatFullDate(show.startsAt, cinema)}</p>
      <b>
        {formatTime(show.startsAt, cinema)} · {show.hall.name} · {seatName(label)}
      </b>
      <p>
        {[ticketType.name, formatMoney(price, cinema.locale), doorNote].filter(Boolean).join(' · ')}
      </p>
      <img src={qrImage} alt="" />
      <code>{code}</code>
      <p>Booking {number}</p>
    </div>
  ));
}
