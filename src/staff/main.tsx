import 'usher-react/styles.css';
import '../site/ui/tokens.css';
import '../site/ui/base.css';
import '../site/ui/controls.css';
import './ui/forms.css';
import './ui/panels.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { App } from './shell/app.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Router base="/staff">
      <App />
    </Router>
  </StrictMode>,
);
