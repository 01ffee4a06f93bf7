import type { ReactNode } from 'react';
import { Screening } from '../film/screening.tsx';
import { WaitlistPageDocument, type WaitlistPageQuery } from '../generated/shop.ts';
import type { Hold } from '../hold/hold.ts';
import { useWording } from '../messages.ts';
import { Link } from '../ui/link.tsx';
import { Message } from '../ui/message.tsx';
import { Page } from '../ui/page.tsx';
import { Pending } from '../ui/pending.tsx';
import { useQuery } from '../ui/queries.ts';
import { useReport } from '../ui/use-report.ts';
import { isLive, Standing, WHILE_WAITING } from './standing.tsx';

type Entry = NonNullable<WaitlistPageQuery['entry']>;

export interface WaitlistEntryProps {
  /** The secret at the end of the entry's link. */
  readonly token: string;
  /** Where a guest signs in for a show that needs an account. By default the cinema's page. */
  readonly signInUrl?: string;
  /** Called with the offer, once it is in this customer's name and ready to be paid for. */
  readonly onCheckout: (hold: Hold) => void;
  /** Called whenever the entry is read, as for a page's title. */
  readonly onLoad?: (entry: Entry) => void;
}

/** What a waitlist's link leads to, on any device. */
export function WaitlistEntry(props: WaitlistEntryProps): ReactNode {
  return (
    <Page>
      <EntryStep key={props.token} {...props} />
    </Page>
  );
}

function EntryStep({ token, signInUrl, onCheckout, onLoad }: WaitlistEntryProps): ReactNode {
  const { messages } = useWording();
  const query = useQuery(WaitlistPageDocument, { token }, WHILE_WAITING);
  const entry = query.data?.entry;
  useReport(entry, onLoad);
  if (!query.data) return <Pending error={query.error} retry={query.mutate} />;
  if (!entry) {
    return (
      <Message icon="ticket" title={messages.entryNotFound}>
        {messages.entryNotFoundHelp}
      </Message>
    );
  }
  return (
    <div className="usher-wrap usher-narrow usher-body usher-stack">
      <h1>{messages.waitlist}</h1>
      <div className="usher-card usher-stack">
        <Screening show={entry.show} />
      </div>
      <div className="usher-card">
        {isLive(entry.status) ? (
          <Standing
            entry={entry}
            cinema={entry.show.cinema}
            signInUrl={signInUrl}
            onChange={() => query.mutate()}
            onTaken={onCheckout}
          />
        ) : (
          <Outcome entry={entry} />
        )}
      </div>
    </div>
  );
}

function Outcome({ entry: { hold, show } }: { entry: Entry }): ReactNode {
  const { messages } = useWording();
  const booking = hold?.booking;
  const ending = booking ? 'offerBooked' : hold ? 'offerEnded' : 'waitlistEnded';
  return (
    <div className="usher-stack">
      <div role="alert">
        <h2>{messages[show.status === 'CANCELED' ? 'showIsCanceled' : ending]}</h2>
      </div>
      <div className="usher-row">
        <Link
          className="usher-button usher-primary"
          to={booking ? { page: 'booking', booking } : { page: 'show', show }}
        >
          {booking ? messages.offerTickets : messages.seeShow}
        </Link>
      </div>
    </div>
  );
}
