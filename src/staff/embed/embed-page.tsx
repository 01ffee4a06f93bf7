import { type ReactNode, useState } from 'react';
import { formatTime } from '../../ui/dates.ts';
import { useAllPages } from '../../ui/queries.ts';
import { filmName, useFilms } from '../catalogue/use-catalogue.ts';
import { WeekDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { DayStepper } from '../ui/day-stepper.tsx';
import { Select } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Snippet } from './snippet.tsx';

export function EmbedPage(): ReactNode {
  return (
    <Page title="Embed" subtitle="Sell tickets on your own website, by pasting two lines.">
      <Programme />
      <OneShow />
      <section className="card stack">
        <h2>Where to paste them</h2>
        <p>
          Use a Custom HTML block in WordPress, or a Code block in Squarespace. Whoever runs Usher
          must first add your website’s address to <code>USHER_ALLOWED_ORIGINS</code>. Until then,
          the page says so.
        </p>
      </section>
    </Page>
  );
}

function Programme(): ReactNode {
  const { cinema } = useStaff();
  const { films = [] } = useFilms();
  const [filmId, setFilmId] = useState('');
  const film = filmId && ` movie="${filmId}"`;
  return (
    <section className="card stack" aria-label="Showtimes">
      <h2>Showtimes</h2>
      <p className="muted">
        Customers choose a time and their seats, and pay. It stays up to date.
      </p>
      <Select label="Film" value={filmId} onChange={({ target }) => setFilmId(target.value)}>
        <option value="">Every film</option>
        {films.map((entry) => (
          <option key={entry.id} value={entry.id}>
            {filmName(entry)}
          </option>
        ))}
      </Select>
      <Snippet element={`<usher-showtimes cinema="${cinema.id}"${film}></usher-showtimes>`} />
    </section>
  );
}

function OneShow(): ReactNode {
  const { cinema } = useStaff();
  const [day, setDay] = useState(cinema.tradingDay.date);
  const [showId, setShowId] = useState('');
  const variables = { cinemaId: cinema.id, from: day, to: day };
  const query = useAllPages(WeekDocument, variables, (page) => page.shows.pageInfo);
  const shows = query.data
    ?.flatMap((page) => page.shows.nodes)
    .filter(({ status, visibility }) => status !== 'CANCELED' && visibility !== 'TILL_ONLY');
  const show = shows?.find(({ id }) => id === showId) ?? shows?.[0];
  return (
    <section className="card stack" aria-label="One show’s seats">
      <h2>One show’s seats</h2>
      <DayStepper day={day} onChange={setDay} />
      {!shows && <Loading query={query} />}
      {shows && !show && <p className="muted">No show on this day is sold online.</p>}
      {show && (
        <>
          <Select label="Show" value={show.id} onChange={({ target }) => setShowId(target.value)}>
            {shows?.map(({ id, startsAt, movie, hall, status }) => (
              <option key={id} value={id}>
                {formatTime(startsAt, cinema)} · {movie.title} · {hall.name}
                {status === 'DRAFT' && ' (draft)'}
              </option>
            ))}
          </Select>
          <Snippet element={`<usher-seats show="${show.id}"></usher-seats>`} />
        </>
      )}
    </section>
  );
}
