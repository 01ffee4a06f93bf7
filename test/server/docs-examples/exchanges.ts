import { bookingById } from '../../support/exchanges.ts';

export const variables = {
  exchangeToken: async ({ usher, book }) =>
    (await bookingById(usher.operator, (await book()).id)).token,
};
