import type { ReactNode } from 'react';
import type { VenueFragment } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';

interface Props {
  readonly cinemas: readonly VenueFragment[];
  readonly chosen: VenueFragment;
  readonly onChoose: (cinema: { id: string }) => void;
}

export function CinemaChoice({ cinemas, chosen, onChoose }: Props): ReactNode {
  const messages = useSiteMessages();
  return (
    <div className="cinema-choice">
      <label className="eyebrow" htmlFor="cinema">
        {messages.cinema}
      </label>
      <select
        id="cinema"
        value={chosen.id}
        onChange={({ target }) => onChoose({ id: target.value })}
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
