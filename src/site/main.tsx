import 'usher-react/styles.css';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { UsherProvider } from 'usher-react';
import { App } from './app.tsx';

// This site serves only guests, so customers with an account are sent to the cinema's own site.
const WORDING = { signIn: 'Sign in and book on our website' };

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <UsherProvider url={`${location.origin}/graphql`} messages={WORDING}>
      <App />
    </UsherProvider>
  </StrictMode>,
);
