import type { ReactNode } from 'react';
import { kindOf } from '../checkout/kind-of.ts';
import { presentationOf } from '../film/presentation.ts';
import type { AdmissionFragment, PurchaseFragment } from '../generated/shop.ts';
import { formatFullDate, formatTime } from '../ui/dates.ts';
import { useRegion, useWording } from '../messages.ts';
import { nameOfSeat } from '../seats/places.ts';

interface Props {
  readonly seat: AdmissionFragment;
  readonly booking: PurchaseFragment;
}

/** Each ticket has all the details, so that a party can cut up the page or share a screenshot. */
export function Ticket({ seat, booking: { show } }: Props): ReactNode {
  const { cinema, movie } = show;
  const wording = useWording();
  const { messages } = wording;
  const region = useRegion(cinema);
  const rating = movie.certificate && messages.rated({ certificate: movie.certificate });
  const notes = [
    kindOf(seat, messages),
    seat.doorNote,
    rating,
    ...presentationOf(show, cinema.locale, wording),
  ];
  return (
    <li className="usher-admission">
      <div className="usher-admission-face">
        <p className="usher-eyebrow">{cinema.name}</p>
        <h2>{movie.title}</h2>
        <p>{formatFullDate(show.startsAt, region)}</p>
        <dl>
          {[
            [messages.ticketTime, formatTime(show.startsAt, region)],
            [messages.ticketHall, show.hall.name],
            [messages.ticketSeat, nameOfSeat(seat.label, messages)],
          ].map(([name, value]) => (
            <div key={name}>
              <dt className="usher-eyebrow">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p className="usher-small usher-muted">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="usher-admission-stub">
        <img
          src={seat.qrImage}
          alt={messages.qrCodeFor({ seat: nameOfSeat(seat.label, messages) })}
        />
        <code>{seat.code}</code>
        {seat.checkedInAt && (
          <strong>{messages.usedAt({ time: formatTime(seat.checkedInAt, region) })}</strong>
        )}
      </div>
    </li>
  );
}
