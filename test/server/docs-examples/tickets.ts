export const variables = {
  async token({ usher, book }) {
    const { id } = await book();
    const query = 'query ($id: ID!) { booking(id: $id) { token } }';
    return (await usher.operator.request(query, { id })).booking.token;
  },
};
