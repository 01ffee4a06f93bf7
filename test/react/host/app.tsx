// A host application on an origin of its own, set up by its query string.
import 'usher-react/styles.css';
import './app.css';
import { StrictMode, useState, version } from 'react';
import { createRoot } from 'react-dom/client';
import { SeatPicker, UsherProvider } from 'usher-react';
import { Shop } from './shop.tsx';

const settings = Object.fromEntries(new URLSearchParams(location.search));
const { url, showId, token, locale, custom } = settings;

/** A seat asks for its name once at each render, so this lists the seats that have rendered. */
const rendered: string[] = [];
Object.assign(window, { rendered, reactVersion: version });
const messages = {
  checkout: 'Weiter',
  seatName(seat) {
    rendered.push(seat.label);
    return `Platz ${seat.label}`;
  },
};

function App() {
  const [holdId, setHoldId] = useState('');
  return (
    <UsherProvider
      url={`${url}/graphql`}
      token={token ? async () => token : undefined}
      locale={locale}
      messages={custom ? messages : undefined}
    >
      <h1>Choose your seats</h1>
      <SeatPicker showId={showId} onCheckout={(hold) => setHoldId(hold.id)} />
      <output>{holdId}</output>
    </UsherProvider>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>{settings.shop ? <Shop {...settings} /> : <App />}</StrictMode>,
);
