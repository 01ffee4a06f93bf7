import { type ReactNode, useState } from 'react';
import { WaitlistEntry } from 'usher-react';
import { useLocation } from 'wouter';
import { useQuery } from '../../ui/queries.ts';
import type { Chosen } from '../checkout/checkout-page.tsx';
import { usePage } from '../frame/use-page.ts';
import { type ScreeningFragment, ShowPageDocument } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';
import { signInPath } from '../paths.ts';

export function WaitlistPage({ token }: { token: string }): ReactNode {
  const messages = useSiteMessages();
  const [show, setShow] = useState<ScreeningFragment>();
  const [path, navigate] = useLocation();
  const offersSignIn = useQuery(ShowPageDocument, show ? { showId: show.id } : null).data
    ?.offersSignIn;
  usePage(messages.waitlist, show?.cinema);
  const chosen: Chosen | undefined = show && { startsAt: show.startsAt };
  return (
    <WaitlistEntry
      token={token}
      signInUrl={offersSignIn ? signInPath(path) : undefined}
      onLoad={(entry) => setShow(entry.show)}
      onCheckout={(hold) => navigate(`/checkout/${hold.id}`, { state: chosen })}
    />
  );
}
