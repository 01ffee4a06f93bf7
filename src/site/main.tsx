import 'usher-react/styles.css';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { type Router, UsherProvider } from 'usher-react';
import { navigate } from 'wouter/use-browser-location';
import { App } from './app.tsx';
import { InLanguage } from './languages/in-language.tsx';
import { chooseLanguageFromAddress, usePreferredLanguages } from './languages/preferred.ts';
import { pathOf } from './paths.ts';

const ROUTER: Router = { href: pathOf, navigate: (path) => navigate(path) };

function Site(): ReactNode {
  const language = usePreferredLanguages();
  return (
    <UsherProvider url={`${location.origin}/graphql`} language={language} router={ROUTER}>
      <InLanguage>
        <App />
      </InLanguage>
    </UsherProvider>
  );
}

chooseLanguageFromAddress();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Site />
  </StrictMode>,
);
