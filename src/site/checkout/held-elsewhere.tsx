import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Message } from '../../ui/message.tsx';
import { Pending } from '../../ui/pending.tsx';
import { useQuery } from '../../ui/queries.ts';
import { NotFound } from '../frame/not-found.tsx';
import { usePage } from '../frame/use-page.ts';
import { ShowPageDocument } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';
import { showPath } from '../paths.ts';

/** For a hold that this browser cannot reach. Its id begins with its show's, which is public. */
export function HeldElsewhere({ holdId }: { holdId: string }): ReactNode {
  const messages = useSiteMessages();
  const query = useQuery(ShowPageDocument, { showId: holdId.replace(/-.*/, '') });
  const show = query.data?.show;
  usePage(show ? messages.heldElsewhere : undefined, show?.cinema);
  if (!query.data) return <Pending error={query.error} retry={query.mutate} />;
  if (!show) return <NotFound what="order" />;
  const again = (
    <Link className="button" href={showPath(show)}>
      {messages.chooseSeatsHere}
    </Link>
  );
  return (
    <Message icon="ticket" title={messages.heldElsewhere} actions={again}>
      {messages.heldElsewhereHelp({ title: show.movie.title })}
    </Message>
  );
}
