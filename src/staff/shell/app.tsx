import { type ReactNode, useState } from 'react';
import { SWRConfig } from 'swr';
import { UsherProvider } from 'usher-react';
import { brandStyle } from '../../ui/brand.ts';
import { failedWith, GRAPHQL_URL } from '../api.ts';
import './shell.css';
import { SignIn } from './sign-in.tsx';
import { readStored, useStored } from './use-stored.ts';
import { Workplace } from './workplace.tsx';

const WORDING = { selected: 'Chosen' };

export function App(): ReactNode {
  const [key, storeKey] = useStored('key');
  const [ended, setEnded] = useState<'key' | 'session' | null>(null);

  function onError(error: unknown): void {
    // The last person's requests may still fail after the next has taken over.
    if (!failedWith(error, 'UNAUTHENTICATED') || readStored('key') !== key) return;
    setEnded(key?.startsWith('usher_session_') ? 'session' : 'key');
    storeKey(null);
  }

  function signIn(accepted: string): void {
    setEnded(null);
    storeKey(accepted);
  }

  return (
    <div className="branded" style={brandStyle(null)}>
      {key ? (
        // Each key has a cache of its own, so that nobody sees what the last person was shown.
        <SWRConfig key={key} value={{ provider: () => new Map(), onError }}>
          <UsherProvider url={GRAPHQL_URL} token={key} messages={WORDING}>
            <Workplace onToken={storeKey} />
          </UsherProvider>
        </SWRConfig>
      ) : (
        <SignIn ended={ended} onSignIn={signIn} />
      )}
    </div>
  );
}
