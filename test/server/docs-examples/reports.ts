export const roles = { boxOfficeReturn: 'MANAGER' };

const DAY_MS = 24 * 60 * 60 * 1000;
const inDays = (usher, days: number) =>
  new Date(usher.clock.now().getTime() + days * DAY_MS).toISOString().slice(0, 10);

export const variables = {
  fromDate: ({ usher }) => inDays(usher, -1),
  toDate: ({ usher }) => inDays(usher, 30),
};

export const prepare = ({ book }) => book();
