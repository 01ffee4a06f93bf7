// Runs the example that the query string names. The test supplies each from docs/react.md.
import { createRoot } from 'react-dom/client';

const EXAMPLES = {
  'Ten lines': () => import('example:Ten lines'),
  'From seats to tickets': () => import('example:From seats to tickets'),
  'A picker of your own': () => import('example:A picker of your own'),
  'Apollo Client': () => import('example:Apollo Client'),
  urql: () => import('example:urql'),
};

const { example, ...props } = Object.fromEntries(new URLSearchParams(location.search));
EXAMPLES[example]().then(({ default: App }) =>
  createRoot(document.querySelector('main')).render(
    <App {...props} onCheckout={(hold) => (document.title = hold.id)} />,
  ),
);
