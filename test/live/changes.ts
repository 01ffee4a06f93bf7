import { editShows } from '../../src/features/writer/edit-shows.ts';

/** Holds seats as the operator, whom no seat rule stops, and returns the hold's id. */
export async function hold({ operator }, showId: string, ...seats: string[]): Promise<string> {
  const { holdSeats } = await operator.request(
    `mutation ($showId: ID!, $seats: [String!]!) {
      holdSeats(input: { showId: $showId, seats: $seats }) {
        ... on Hold { id }
        ... on Refusal { message }
      }
    }`,
    { showId, seats },
  );
  if (!holdSeats.id) throw new Error(holdSeats.message);
  return holdSeats.id;
}

export function confirm({ operator }, holdId: string) {
  return operator.request(
    `mutation ($holdId: ID!) {
      confirmHold(input: { holdId: $holdId, paymentReference: "till" }) { __typename }
    }`,
    { holdId },
  );
}

export function release({ operator }, holdId: string) {
  return operator.request(
    'mutation ($holdId: ID!) { releaseHold(input: { holdId: $holdId }) { __typename } }',
    { holdId },
  );
}

/** Changes a show's row under its lock, as every edit does. */
export function editShow({ services }, id: string, data: object) {
  return editShows(services, async (tx, lock) => {
    await lock([id]);
    await tx.show.update({ where: { id }, data });
  });
}

export async function storedStatuses({ anonymous }, id: string) {
  const query = 'query ($id: ID!) { show(id: $id) { seats { label status } } }';
  const { show } = await anonymous.request(query, { id });
  return Object.fromEntries(show.seats.map(({ label, status }) => [label, status]));
}

/** The usual subscription, with more fields on the update or on its seats. */
export const seatMapWith = (updateFields: string, seatFields = '') =>
  `subscription ($showId: ID!) { seatMap(showId: $showId) {
    kind version ${updateFields} seats { label status ${seatFields} }
  } }`;
