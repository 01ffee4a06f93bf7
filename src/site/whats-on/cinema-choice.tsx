import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { VenueFragment } from '../generated/operations.ts';
import { whatsOnPath } from '../paths.ts';
import { useSiteMessages } from '../messages.ts';

interface Props {
  readonly cinemas: readonly VenueFragment[];
  readonly chosen: VenueFragment;
  /** The day that the customer asked for, if any, which the next cinema keeps. */
  readonly day: string | undefined;
}

export function CinemaChoice({ cinemas, chosen, day }: Props): ReactNode {
  const messages = useSiteMessages();
  const [, navigate] = useLocation();
  return (
    <div className="cinema-choice">
      <label className="eyebrow" htmlFor="cinema">
        {messages.cinema}
      </label>
      <select
        id="cinema"
        value={chosen.id}
        onChange={({ target }) => navigate(whatsOnPath({ id: target.value }, day))}
      >
        {cinemas.map(({ id, name, city }) => (
          <option key={id} value={id}>
            {name}, {city}
          </option>
        ))}
      </select>
    </div>
  );
}
