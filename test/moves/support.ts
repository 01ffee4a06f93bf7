import type { Client } from '../support/client.ts';
import { create, createShow, grid, mutateFor } from '../support/fixtures.ts';

const FIELDS = `
  reseated { booking { id } from to } unseated { id } unseatedHolds { id }
  shows { borrowedPrices { category from } unblocked lostSetAsideCount }`;

export const moveShows = (client: Client, moves: object[], more = {}) =>
  mutateFor('ShowMoves', client, 'moveShows', { moves, ...more }, FIELDS);

/** The same labels, numbered from the other wall, so that whoever keeps their place swaps labels. */
export const mirrored = (seats) => seats.map((seat) => ({ ...seat, x: -seat.x }));

/** A show, and an empty second hall in its cinema. */
export async function showAndHall(usher, seats = mirrored(grid(5, 10)), options = {}) {
  const show = await createShow(usher, options);
  const { cinemaId } = show;
  return { ...show, otherId: await create(usher, 'Hall', { cinemaId, name: 'Screen 2', seats }) };
}
