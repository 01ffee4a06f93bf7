import { type ReactNode, useState } from 'react';
import { SWRConfig } from 'swr';
import { UsherProvider } from 'usher-react';
import { brandStyle } from '../../ui/brand.ts';
import { failedWith } from '../api.ts';
import './shell.css';
import { SignIn } from './sign-in.tsx';
import { useStored } from './use-stored.ts';
import { Workplace } from './workplace.tsx';

const WORDING = { selected: 'Chosen' };

export function App(): ReactNode {
  const url = `${location.origin}/graphql`;
  const [key, storeKey] = useStored('key');
  const [wasRevoked, setWasRevoked] = useState(false);

  function onError(error: unknown): void {
    if (!failedWith(error, 'UNAUTHENTICATED')) return;
    setWasRevoked(true);
    storeKey(null);
  }

  function signIn(accepted: string): void {
    setWasRevoked(false);
    storeKey(accepted);
  }

  return (
    <div className="branded" style={brandStyle(null)}>
      {key ? (
        // Each key has a cache of its own, so that nobody sees what the last person was shown.
        <SWRConfig key={key} value={{ provider: () => new Map(), onError }}>
          <UsherProvider url={url} token={key} messages={WORDING}>
            <Workplace onSignOut={() => storeKey(null)} />
          </UsherProvider>
        </SWRConfig>
      ) : (
        <SignIn url={url} wasRevoked={wasRevoked} onSignIn={signIn} />
      )}
    </div>
  );
}
