import {
  getNamedType,
  getNullableType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';
import { create, createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { connect } from '../support/watcher.ts';

const MANAGERS = ['manager', 'operator'];
const SELLERS = ['boxOffice', ...MANAGERS];
const BUYERS = ['guest', 'partner', ...SELLERS];
const ANYONE = ['anonymous', 'door', ...BUYERS];

/** Who gets past the door of each root field. A new field fails until it is listed here. */
const TABLE: [string[], string][] = [
  [
    ANYONE,
    'now viewer signInAsGuest cinema cinemas hall movie movies searchMovies show shows showChanges seatMap',
  ],
  // These answer null or NOT_FOUND to all but the owner, or whoever has the link.
  [ANYONE, 'node hold booking bookingByLink cancelBookingByLink'],
  [['guest'], 'renewToken handOffHold'],
  [ANYONE, 'language languages offersSignIn startSignIn finishSignIn'],
  // For a customer with an account, whom accounts.test.ts covers.
  [[], 'adoptGuest'],
  [
    BUYERS,
    'myHolds myBookings holdSeats holdBestSeats changeHold extendHold releaseHold setContact',
  ],
  [
    BUYERS,
    'confirmHold cancelBooking startPayment checkPayment joinWaitingRoom leaveWaitingRoom queuePlace',
  ],
  [['partner', ...SELLERS], 'sendTickets recordRefund'],
  [['door', ...SELLERS], 'checkIn checkInParty undoCheckIn parties attendance'],
  [SELLERS, 'bookings blockSeats unblockSeats refundBooking unsettled failedMail retryMail'],
  [SELLERS, 'phoneCallsToMake recordPhoneCall'],
  [MANAGERS, 'setupProblems'],
  [MANAGERS, 'setAsideSeats returnSetAsideSeats createPerson updatePerson removePerson changeLog'],
  [SELLERS, 'enterLateSale'],
  [['door', ...SELLERS], 'people signInWithPin signOut changeMySignIn'],
  [ANYONE, 'signInWithPassword'],
  [BUYERS, 'applyCode removeCode checkCode'],
  [MANAGERS, 'discount createDiscount updateDiscount addSingleUseCodes importMembers'],
  [ANYONE, 'waitlistEntry waitlistEntryByLink leaveWaitlistByLink'],
  [['guest', ...SELLERS], 'joinWaitlist'],
  [BUYERS, 'leaveWaitlist'],
  [['guest'], 'takeWaitlistOffer'],
  [MANAGERS, 'waitlistEntriesOf'],
  [ANYONE, 'giftCard'],
  [BUYERS, 'buyGiftCard checkGiftCardPurchase removeGiftCard'],
  [SELLERS, 'giftCards issueGiftCard stopGiftCard'],
  [MANAGERS, 'giftCardTotals giftCardsOf importGiftCards replaceGiftCard refundGiftCard'],
  [MANAGERS, 'copyShows priceChanges repriceShows messageCustomers'],
  [MANAGERS, 'updateCinema createHall updateHall importHall createMovie updateMovie'],
  [
    MANAGERS,
    'createPriceList updatePriceList deletePriceList createShow updateShow cancelShow importSchedule',
  ],
  [MANAGERS, 'moveShows'],
  [MANAGERS, 'openWaitingRoom closeWaitingRoom personalData erasePersonalData'],
  [
    ['partner', 'operator'],
    'myRefundsOwed webhookEndpoints createWebhookEndpoint deleteWebhookEndpoint webhookDeliveries resendWebhookDelivery',
  ],
  [SELLERS, 'reserveHold payBooking exchangeBooking exchangeQuote reinstateBooking'],
  [['guest'], 'startExchange'],
  [MANAGERS, 'mergeMovies showImpact cashUp salesReport'],
  [MANAGERS, 'boxOfficeReturn ledgerCsv recordCashCount importBookings'],
  [['operator'], 'audit runningAudits createCinema removeDemo apiKeys createApiKey revokeApiKey'],
];

const ALLOWED = new Map(
  TABLE.flatMap(([callers, names]) => names.split(' ').map((name) => [name, callers])),
);
const ROOTS = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
const FIELDS = ROOTS.flatMap((root) =>
  Object.values(root.getFields()).map((field) => ({
    ...field,
    operation: root.name.toLowerCase(),
  })),
);
const SCALARS = {
  Int: 1,
  SafeInt: 1,
  Float: 1,
  Boolean: false,
  Date: '2100-01-01',
  DateTime: '2100-01-01T20:00:00Z',
};

let usher, sockets, theirs;

beforeAll(async () => {
  usher = await startTestUsher();
  const show = await createShow(usher);
  const holdId = (await holdSeats(usher.operator, show.showId, ['A1'])).id;
  const prices = [{ category: 'Standard', amount: 1 }];
  theirs = {
    ...show,
    holdId,
    bookingId: (await confirmHold(usher.operator, holdId, 'paid')).id,
    priceListId: await create(usher, 'PriceList', {
      cinemaId: show.cinemaId,
      name: 'List',
      prices,
    }),
    returnUrl: usher.url,
    contact: { email: 'ann@example.com' },
  };
  const clients = {
    anonymous: usher.anonymous,
    guest: await usher.guest(),
    partner: await keyHolder(usher, 'PARTNER'),
    door: await keyHolder(usher, 'DOOR'),
    boxOffice: await keyHolder(usher, 'BOX_OFFICE'),
    manager: await keyHolder(usher, 'MANAGER'),
    operator: usher.operator,
    outsider: await keyHolder(usher, 'MANAGER', [(await createShow(usher)).cinemaId]),
  };
  sockets = new Map(
    Object.entries(clients).map(([name, { token }]) => [
      name,
      connect(usher.url, token, { lazy: false }),
    ]),
  );
});
afterAll(async () => {
  await Promise.all([...sockets.values()].map((socket) => socket.dispose()));
  await usher.stop();
});

/** The least that the types allow, with what is `known` filled in by name. */
function inputOf(fields, known) {
  const valueOf = (name, type) => {
    if (isListType(type)) return [valueOf(name, getNamedType(type))];
    if (name in known) return known[name];
    if (isInputObjectType(type)) return inputOf(Object.values(type.getFields()), known);
    return SCALARS[type.name] ?? type.getValues?.()[0].name ?? 'a1';
  };
  const required = fields.filter(({ type }) => isNonNullType(type));
  return Object.fromEntries(
    required.map(({ name, type }) => [name, valueOf(name, getNullableType(type))]),
  );
}

/** The code of the error or the refusal, if there is one. */
async function call(caller: string, { operation, name, args, type }, known = {}) {
  const variables = inputOf(args, known);
  const given = args.filter((arg) => arg.name in variables);
  const list = (text) => (given.length > 0 ? `(${given.map(text).join()})` : '');
  const refusal = getNamedType(type).name.endsWith('Result') ? '... on Refusal { code }' : '';
  const query = `${operation} ${list((arg) => `$${arg.name}: ${arg.type}`)} {
    answer: ${name} ${list((arg) => `${arg.name}: $${arg.name}`)} ${isLeafType(getNamedType(type)) ? '' : `{ __typename ${refusal} }`}
  }`;
  const results = sockets.get(caller).iterate({ query, variables });
  const { data, errors } = await results.next().then(
    ({ value }) => value,
    (errors) => ({ errors }),
  );
  await results.return();
  const code = errors?.[0].extensions?.code;
  if (errors)
    expect(
      ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND', 'INVALID_INPUT'],
      errors[0].message,
    ).toContain(code);
  return code ?? data.answer?.code;
}

it('has an entry for every root field', () => {
  expect([...ALLOWED.keys()].sort()).toEqual(FIELDS.map(({ name }) => name).sort());
});

it.each(ANYONE)('lets %s call what the table says, and nothing else', async (caller) => {
  const turnedAway = caller === 'anonymous' ? 'UNAUTHENTICATED' : 'FORBIDDEN';
  const reached = [];
  for (const field of FIELDS)
    if ((await call(caller, field)) !== turnedAway) reached.push(field.name);
  expect(reached).toEqual(
    FIELDS.map(({ name }) => name).filter((name) => ALLOWED.get(name)?.includes(caller)),
  );
});

it("keeps one cinema's manager from everything that names another's", async () => {
  const answers = {};
  for (const field of FIELDS.filter(({ name }) => ALLOWED.get(name) !== ANYONE)) {
    const input = JSON.stringify(inputOf(field.args, theirs));
    if (Object.values(theirs).some((id) => input.includes(id)))
      answers[field.name] = await call('outsider', field, { ...theirs, category: 'Standard' });
  }
  expect(Object.keys(answers)).toContain('cancelShow');
  expect(
    Object.entries(answers).filter(([, code]) => code !== 'FORBIDDEN' && code !== 'NOT_FOUND'),
  ).toEqual([]);
});
