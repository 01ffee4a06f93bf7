import type { Channel } from './caller.ts';

/** One row of a show's prices. A category's first row on a channel is its default there. */
export type Price = {
  readonly category: string;
  readonly ticketType: string;
  readonly amount: number;
  readonly channels: readonly Channel[];
  readonly doorNote: string | null;
};
