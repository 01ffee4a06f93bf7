export const roles = { createDiscount: 'MANAGER' };

export async function prepare({ usher, ids, field }) {
  if (field === 'createDiscount') return;
  await usher.operator.request(`mutation {
    createDiscount(input: { cinemaId: "${ids.cinemaId}", code: "SPRING", percentOff: 20 }) { __typename }
  }`);
}
