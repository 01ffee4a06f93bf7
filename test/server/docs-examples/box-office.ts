import { mutate } from '../../support/fixtures.ts';

export const roles = { reserveHold: 'BOX_OFFICE' };

/** The examples' show starts too soon for the default cutoff of a reservation. */
export const prepare = ({ usher, ids }) =>
  mutate(usher.operator, 'updateCinema', { cinemaId: ids.cinemaId, reservationCutoffMinutes: 0 });
