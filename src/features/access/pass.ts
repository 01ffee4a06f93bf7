import type { SignedIn } from '../../domain/caller.ts';

/** Who is behind a token, and for how long that may be believed without checking again. */
export interface Pass {
  readonly caller: SignedIn;
  readonly validUntil: Date;
}

export function customer(id: string, expirySeconds: number): Pass {
  return {
    caller: { id, name: 'Customer', role: 'CUSTOMER', cinemaIds: null },
    validUntil: new Date(expirySeconds * 1000),
  };
}
