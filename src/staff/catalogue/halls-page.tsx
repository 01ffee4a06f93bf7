import { type ReactNode, useState } from 'react';
import { SeatMap } from 'usher-react';
import { useQuery } from '../../ui/queries.ts';
import { HallPlanDocument } from '../generated/operations.ts';
import { count } from '../ui/count.ts';
import { Glyph } from '../ui/glyph.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { HallUpload } from '../import/hall-upload.tsx';
import './catalogue.css';
import { useVenue } from './use-catalogue.ts';

export function HallsPage(): ReactNode {
  const { venue, error } = useVenue();
  const [hallId, setHallId] = useState<string>();
  const [upload, setUpload] = useState<{ name?: string } | null>(null);
  const hall = venue?.halls.find(({ id }) => id === hallId) ?? venue?.halls[0];
  const plan = useQuery(HallPlanDocument, hall ? { hallId: hall.id } : null);
  if (!venue) return <Loading query={{ error }} as="h1" />;

  function finish(uploadedId?: string): void {
    setUpload(null);
    setHallId(uploadedId ?? hallId);
  }

  const add = (
    <button className="button primary" onClick={() => setUpload({})}>
      <Glyph name="upload" /> Upload a hall
    </button>
  );
  return (
    <Page title="Halls" actions={add}>
      <div className="row">
        {venue.halls.map(({ id, name, seatCount }) => (
          <button
            key={id}
            className="button hall-choice"
            aria-pressed={id === hall?.id}
            onClick={() => setHallId(id)}
          >
            {name} <span className="small muted">{count(seatCount, 'seat')}</span>
          </button>
        ))}
      </div>
      {hall ? (
        <section className="card stack">
          <div className="heading row">
            <h2>{hall.name}</h2>
            <button className="button compact" onClick={() => setUpload(hall)}>
              Replace its seats
            </button>
          </div>
          {plan.data?.hall ? (
            <SeatMap key={hall.id} seats={plan.data.hall.seats} />
          ) : (
            <Loading query={plan} />
          )}
        </section>
      ) : (
        <p className="empty muted">There is no hall yet.</p>
      )}
      {upload && <HallUpload venue={venue} name={upload.name} onDone={finish} />}
    </Page>
  );
}
