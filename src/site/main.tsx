import 'usher-react/styles.css';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { UsherProvider } from 'usher-react';
import { App } from './app.tsx';

// This site has only guests, so account holders book on the cinema's own.
const WORDING = { signIn: 'Sign in and book on our website' };

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <UsherProvider url={`${location.origin}/graphql`} messages={WORDING}>
      <App />
    </UsherProvider>
  </StrictMode>,
);
