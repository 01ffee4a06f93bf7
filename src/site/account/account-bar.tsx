import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useQuery } from '../../ui/queries.ts';
import { OffersSignInDocument } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';
import { signInPath } from '../paths.ts';
import './account.css';
import { forgetToken, useIsSignedIn } from './tokens.ts';

export function AccountBar(): ReactNode {
  const messages = useSiteMessages();
  const isSignedIn = useIsSignedIn();
  const isOffered = useQuery(OffersSignInDocument, {}).data?.offersSignIn;
  if (!isSignedIn && !isOffered) return null;
  return (
    <div className="account-bar wrap narrow row">
      <p className="muted">{isSignedIn ? messages.signedIn : messages.signInHelp}</p>
      {isSignedIn ? (
        <button className="button" onClick={forgetToken}>
          {messages.signOut}
        </button>
      ) : (
        <Link className="button" href={signInPath('/bookings')}>
          {messages.signIn}
        </Link>
      )}
    </div>
  );
}
