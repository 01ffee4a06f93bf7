import type { Client } from './client.ts';
import { mutateFor } from './fixtures.ts';

export const setAside = (client: Client, input: object) =>
  mutateFor('Show', client, 'setAsideSeats', { name: 'Press', ...input });

export const returnSetAsideSeats = (client: Client, input: Record<string, unknown>) =>
  mutateFor('Show', client, 'returnSetAsideSeats', input);
