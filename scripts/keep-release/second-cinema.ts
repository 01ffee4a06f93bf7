// A second cinema, which has people, codes, gift cards, a waitlist and an exchange under way.
import { reportSetupProblem } from '../../src/features/setup/setup-problems.ts';
import { CINEMA, grid } from '../../test/support/fixtures.ts';
import { finishJobs } from './waiting.ts';

const CASH = [{ method: 'CASH' }];
const PASSWORD = 'a long enough password';

export async function openSecondCinema({ answers, anonymous, operator }) {
  const create = (type: string, input: object) =>
    answers.once(operator, `create${type}`, type, input);
  const cinemaId = await create('Cinema', { ...CINEMA, name: 'Regal' });
  const hallId = await create('Hall', { cinemaId, name: 'Studio', seats: grid(2, 4) });
  const movieId = await create('Movie', { title: 'Night Ferry', runtimeMinutes: 80 });
  const prices = [{ category: 'Standard', amount: 900 }];
  const priceListId = await create('PriceList', { cinemaId, name: 'All day', prices });
  const show = (day: number, more = {}) =>
    create('Show', { hallId, movieId, priceListId, startsAt: `2027-01-${day}T19:00:00Z`, ...more });

  const person = { name: 'Gus', username: 'gus', password: PASSWORD, pin: '481516' };
  await create('Person', { ...person, role: 'MANAGER', cinemaIds: [cinemaId] });
  const signIn = { username: 'gus', password: PASSWORD };
  const session = await answers.mutate(
    anonymous,
    'signInWithPassword',
    'Session { token }',
    signIn,
  );
  await anonymous.request(`mutation {
    signInWithPassword(input: { username: "gus", password: "mistyped" }) { __typename } }`);
  return {
    cinemaId,
    movieId,
    sessionToken: session.token,
    showId: await show(20),
    fullShowId: await show(21, { seating: 'UNRESERVED', capacity: 2 }),
    canceledShowId: await show(22),
  };
}

export async function sellWithCodes(usher, { cinemaId, showId, sessionToken }) {
  const { answers, publicUrl } = usher;
  const [gus, hal] = [usher.client(sessionToken), await usher.guest()];
  const discount = { cinemaId, name: 'Launch', code: 'LAUNCH', percentOff: 10, maxOrders: 5 };
  await answers.once(gus, 'createDiscount', 'Discount', discount);
  const press = { showId, name: 'Press', seats: ['B1', 'B2'], code: 'PRESS' };
  await answers.mutate(gus, 'setAsideSeats', 'Show { id }', press);
  const issue = { cinemaId, amount: 3000, tenders: CASH };
  const card = await answers.mutate(gus, 'issueGiftCard', 'GiftCard { code }', issue);
  const contact = { email: 'hal@example.com', language: 'de' };
  const purchase = { cinemaId, amount: 2000, contact, returnUrl: publicUrl };
  await answers.once(hal, 'buyGiftCard', 'GiftCardPurchase', purchase);

  const seats = { showId, seats: ['A1', 'A2'], contact, code: 'LAUNCH' };
  const holdId = await answers.once(hal, 'holdSeats', 'Hold', seats);
  await answers.mutate(hal, 'applyCode', 'Hold { id }', { holdId, code: card.code });
  const { token } = await answers.mutate(hal, 'confirmHold', 'Booking { token }', { holdId });
  await answers.once(hal, 'startExchange', 'Hold', { token, seats: ['A3', 'A4'] });
  const count = { cinemaId, date: '2027-01-15', float: 5000, counted: 8000 };
  await answers.mutate(gus, 'recordCashCount', 'CashUp { __typename }', count);
  return { giftCardCode: card.code, customerToken: hal.token };
}

export async function sellOutAndCancel(usher, { fullShowId, canceledShowId, sessionToken }) {
  const { answers } = usher;
  const [gus, ivy] = [usher.client(sessionToken), await usher.guest()];
  for (const showId of [fullShowId, canceledShowId]) {
    const wish = { showId, count: 2, contact: { name: 'Jo', phone: '0113 496 0001' } };
    const holdId = await answers.once(gus, 'holdBestSeats', 'Hold', wish);
    await answers.mutate(gus, 'confirmHold', 'Booking { id }', { holdId, tenders: CASH });
  }
  await answers.mutate(gus, 'cancelShow', 'Show { id }', { showId: canceledShowId });
  const party = { showId: fullShowId, count: 2, contact: { email: 'ivy@example.com' } };
  const entry = await answers.mutate(ivy, 'joinWaitlist', 'WaitlistEntry { token }', party);
  await finishJobs(usher);
  return { waitlistToken: entry.token };
}

/** Leaves rows that a working node would soon take away. */
export async function leaveNews({ answers, operator, services }, { movieId }) {
  await answers.mutate(operator, 'updateMovie', 'Movie { id }', { movieId, year: 2025 });
  await reportSetupProblem(services, 'REFUND_PAYMENT', 'The key may not refund.');
}

export async function readSecondCinema({ answers, anonymous, client }, story) {
  const { cinemaId, showId, giftCardCode: code, waitlistToken: token } = story;
  await answers.read(
    client(story.sessionToken),
    `query ($cinemaId: ID!) {
      people(cinemaId: $cinemaId) { name role hasPin }
      changeLog(cinemaId: $cinemaId) { nodes { actorName action kind } }
      giftCardTotals(cinemaId: $cinemaId) { issued spent outstanding }
      cashUp(cinemaId: $cinemaId) { total { balance } giftCardsSpent { balance } }
      phoneCallsToMake(cinemaId: $cinemaId) { nodes { id } }
      unsettled(cinemaId: $cinemaId) { refunds { owed { amount } } }
    }`,
    { cinemaId },
  );
  await answers.read(
    anonymous,
    `query ($code: String!, $token: String!) {
      giftCard(code: $code) { balance { amount } }
      waitlistEntryByLink(token: $token) { status position count }
    }`,
    { code, token },
  );
  await answers.read(
    client(story.customerToken),
    `mutation ($showId: ID!) {
      checkCode(input: { showId: $showId, code: "PRESS" }) { ... on CodeCheck { unlockedSeats } }
    }`,
    { showId },
  );
  await answers.read(
    client(story.customerToken),
    `{ myBookings { nodes { total { amount } hold { discountCode } } }
       myHolds { nodes { status amountToPay { amount } seats { label } } } }`,
  );
}
