import 'usher-react/styles.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { UsherProvider } from 'usher-react';
import { App } from './app.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <UsherProvider url={`${location.origin}/graphql`}>
      <App />
    </UsherProvider>
  </StrictMode>,
);
