import { soldOutShow } from '../../support/waitlist.ts';

export const variables = { showId: async ({ usher }) => (await soldOutShow(usher)).showId };
