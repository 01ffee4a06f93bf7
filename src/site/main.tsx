import 'usher-react/styles.css';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SWRConfig } from 'swr';
import { type Router, UsherError, UsherProvider } from 'usher-react';
import { navigate } from 'wouter/use-browser-location';
import { acceptHandOff, forgetToken, useSiteToken } from './account/tokens.ts';
import { App } from './app.tsx';
import { InLanguage } from './languages/in-language.tsx';
import { chooseLanguageFromAddress, usePreferredLanguages } from './languages/preferred.ts';
import { pathOf } from './paths.ts';

const ROUTER: Router = { href: pathOf, navigate: (path) => navigate(path) };

/** A sign-in or a hand-off that has run out ends, and the customer goes on as a guest. */
function onError(error: unknown): void {
  if (error instanceof UsherError && error.code === 'UNAUTHENTICATED') forgetToken();
}

function Site(): ReactNode {
  const language = usePreferredLanguages();
  const token = useSiteToken();
  return (
    <UsherProvider
      url={`${location.origin}/graphql`}
      token={token}
      language={language}
      router={ROUTER}
    >
      <InLanguage>
        <SWRConfig value={{ onError }}>
          <App />
        </SWRConfig>
      </InLanguage>
    </UsherProvider>
  );
}

chooseLanguageFromAddress();
acceptHandOff();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Site />
  </StrictMode>,
);
