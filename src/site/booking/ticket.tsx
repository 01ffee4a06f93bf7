import type { ReactNode } from 'react';
import { kindOf } from '../checkout/kind-of.ts';
import { presentationOf } from '../../ui/presentation.ts';
import type { AdmissionFragment, PurchaseFragment } from '../generated/operations.ts';
import { formatFullDate, formatTime } from '../../ui/dates.ts';
import './ticket.css';

interface Props {
  readonly seat: AdmissionFragment;
  readonly booking: PurchaseFragment;
}

/** Each ticket has all the details, so that a party can cut up the page or share a screenshot. */
export function Ticket({ seat, booking: { show } }: Props): ReactNode {
  const { cinema, movie } = show;
  const rating = movie.certificate && `Rated ${movie.certificate}`;
  const notes = [kindOf(seat), seat.doorNote, rating, ...presentationOf(show, cinema.locale)];
  return (
    <li className="ticket">
      <div className="ticket-face lights-down">
        <p className="eyebrow">{cinema.name}</p>
        <h2>{movie.title}</h2>
        <p>{formatFullDate(show.startsAt, cinema)}</p>
        <dl>
          {Object.entries({
            Time: formatTime(show.startsAt, cinema),
            Screen: show.hall.name,
            Seat: seat.label,
          }).map(([name, value]) => (
            <div key={name}>
              <dt className="eyebrow">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p className="small muted">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="ticket-stub">
        <img src={seat.qrImage} alt={`QR code for seat ${seat.label}`} />
        <code>{seat.code}</code>
        {seat.checkedInAt && <strong>Used at {formatTime(seat.checkedInAt, cinema)}</strong>}
      </div>
    </li>
  );
}
