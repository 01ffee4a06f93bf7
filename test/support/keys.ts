import { mutate } from './fixtures.ts';

/** A client that holds a new API key, with the key's `id`. */
export async function keyHolder(usher, role: string, cinemaIds?: string[], name = `${role} key`) {
  const input = { name, role, cinemaIds };
  const { id, secret } = await mutate(usher.operator, 'createApiKey', input, 'id secret');
  return { ...usher.client(secret), id };
}
