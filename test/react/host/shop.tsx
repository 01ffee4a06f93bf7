// An app that sells from seats to tickets, and whose user the test changes through `signIn`.
import { useState } from 'react';
import {
  Checkout,
  SeatPicker,
  Showtimes,
  UsherProvider,
  useHandOff,
  useReturnFromPayment,
  useUsher,
} from 'usher-react';

const events: unknown[] = [];
const session = { token: null };
const currentToken = async () => session.token;

const slots = {
  renderSeat: ({ seat }, standard) => (seat.row === 'E' ? <circle r={12} /> : standard),
  renderTooltip: ({ seat, price }) => `${seat.label} costs ${price}`,
  renderLegend: (entries) => <p>Our key: {entries.map((it) => it.category).join()}</p>,
  renderBasket: (lines, standard) => (
    <>
      {standard}
      <p>Popcorn for {lines.length}?</p>
    </>
  ),
};

function Sale({ showId, partySize, handOff, custom }) {
  const returned = useReturnFromPayment();
  const [chosen, setChosen] = useState(null);
  const leaveWith = useHandOff();
  Object.assign(window, { events, getToken: useUsher().getToken });
  const holdId = chosen ?? returned;
  if (holdId) return <Checkout holdId={holdId} />;
  return (
    <SeatPicker
      showId={showId}
      partySize={partySize && Number(partySize)}
      onCheckout={handOff ? leaveWith : (hold) => setChosen(hold.id)}
      onSelectionChange={(seats) => events.push(['selection', ...seats.map((it) => it.label)])}
      onExpire={(labels) => events.push(['expiry', ...labels])}
      onRefusal={({ code, seats }) => events.push([code, ...seats])}
      {...(custom && slots)}
    />
  );
}

export function Shop({ url, ...settings }) {
  const [, render] = useState({});
  Object.assign(window, {
    signIn(token) {
      session.token = token;
      render({});
    },
  });
  return (
    <UsherProvider url={`${url}/graphql`} token={currentToken}>
      {settings.cinemaId ? <Showtimes {...settings} /> : <Sale {...settings} />}
    </UsherProvider>
  );
}
