import type { FreeScreening } from '../features/demo/free-screening.ts';

interface Tab {
  readonly query: string;
  readonly variables?: string;
  readonly headers?: string;
}

/** What the demo fills the tabs in with. */
export interface Visit extends FreeScreening {
  readonly token: string;
}

const SHOWTIMES = `# Welcome to Usher. These tabs book a seat: run
# each in turn, with Ctrl-Enter.

query Showtimes {
  shows(first: 10) {
    nodes {
      id
      localStartsAt
      movie { title }
      hall { name cinema { name } }
      availableSeatCount
      priceRange { min { amount currency } }
    }
  }
}
`;

const WATCH = `# A snapshot of every seat, then each change as it
# happens.
#
# GraphiQL stops a subscription when you leave its
# tab. So keep this one running, and go on to
# HoldSeats in a second browser window.

subscription WatchSeats($showId: ID!) {
  seatMap(showId: $showId) {
    kind
    availableSeatCount
    seats { label status }
  }
}
`;

const SIGN_IN = `# Holding seats needs a token. Put it in the
# Headers of the next two tabs, as
# { "Authorization": "Bearer <token>" }

mutation SignInAsGuest {
  signInAsGuest { token }
}
`;

const HOLD = `# Takes all of the seats or none, for ten minutes.
# Run it twice to see a refusal.

mutation HoldSeats($showId: ID!, $seats: [String!]!) {
  holdSeats(input: { showId: $showId, seats: $seats }) {
    ... on Hold {
      id
      expiresAt
      seats { label }
      total { amount currency }
    }
    ... on Refusal { code message }
  }
}
`;

const CONFIRM = `# Paste the hold's id into Variables, below. A
# free screening needs no payment.

mutation ConfirmHold($holdId: ID!) {
  confirmHold(input: { holdId: $holdId }) {
    ... on Booking {
      number
      status
      seats { label }
    }
    ... on Refusal { code message }
  }
}
`;

/** The walk from showtimes to a booking. Outside the demo, the reader fills it in. */
export function graphiqlTabs(visit: Visit | null): Tab[] {
  const { showId = 'an id from Showtimes', seats = ['A1', 'A2'] } = visit ?? {};
  const headers = visit ? json({ Authorization: `Bearer ${visit.token}` }) : undefined;
  return [
    { query: SHOWTIMES },
    { query: WATCH, variables: json({ showId }) },
    ...(visit ? [] : [{ query: SIGN_IN }]),
    { query: HOLD, variables: json({ showId, seats }), headers },
    { query: CONFIRM, variables: json({ holdId: 'the id from HoldSeats' }), headers },
  ];
}

function json(value: object): string {
  return JSON.stringify(value, null, 2);
}
