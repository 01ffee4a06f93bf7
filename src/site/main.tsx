import 'usher-react/styles.css';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { type Router, UsherProvider } from 'usher-react';
import { navigate } from 'wouter/use-browser-location';
import { App } from './app.tsx';
import { pathOf } from './paths.ts';

const ROUTER: Router = { href: pathOf, navigate: (path) => navigate(path) };

// This site serves only guests, so customers with an account are sent to the cinema's own site.
const WORDING = { signIn: 'Sign in and book on our website' };

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <UsherProvider url={`${location.origin}/graphql`} messages={WORDING} router={ROUTER}>
      <App />
    </UsherProvider>
  </StrictMode>,
);
