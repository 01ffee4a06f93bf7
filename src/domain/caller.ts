import { ServiceError } from './service-error.ts';

export type Channel = 'ONLINE' | 'TILL' | 'PARTNER';

export interface Actor {
  readonly id: string;
  /** The name under which the history lists this caller. */
  readonly name: string;
}

export interface SignedIn extends Actor {
  readonly role: 'CUSTOMER' | 'PARTNER' | 'DOOR' | 'BOX_OFFICE' | 'MANAGER' | 'OPERATOR';
  /** The cinemas that a key or a person is limited to, or null for all of them. */
  readonly cinemaIds: readonly string[] | null;
  /** Set for a hand-off's link, which acts as the customer in this show alone. */
  readonly onlyShowId?: string;
  /** Set for a person, and not for a key. */
  readonly session?: {
    readonly tokenHash: string;
    readonly openerId: string;
    readonly isByPin: boolean;
    readonly expiresAt: Date;
  };
  /** The network that a customer calls from. Set only when its held seats are limited. */
  readonly network?: string;
}

/** Null is a caller without credentials. */
export type Caller = SignedIn | null;

export const OPERATOR: SignedIn = {
  id: 'operator',
  name: 'Operator',
  role: 'OPERATOR',
  cinemaIds: null,
};

const ROLES_THAT_MAY = {
  /** Hold and confirm seats, and reach one's own holds and bookings. */
  buy: ['CUSTOMER', 'PARTNER', 'BOX_OFFICE', 'MANAGER', 'OPERATOR'],
  /** Record money that was taken outside Usher, such as cash at the till. */
  takeMoney: ['PARTNER', 'BOX_OFFICE', 'MANAGER', 'OPERATOR'],
  /** Reach anybody's holds and bookings, block seats, and see drafts and history. */
  sell: ['BOX_OFFICE', 'MANAGER', 'OPERATOR'],
  /** Check tickets in, and see how many are. */
  admit: ['DOOR', 'BOX_OFFICE', 'MANAGER', 'OPERATOR'],
  /** Change a cinema's halls, films, prices and schedule. */
  manage: ['MANAGER', 'OPERATOR'],
  /** Receive webhooks. */
  integrate: ['PARTNER', 'OPERATOR'],
  /** Whatever concerns the whole service. */
  operate: ['OPERATOR'],
} satisfies Record<string, SignedIn['role'][]>;

export type Permission = keyof typeof ROLES_THAT_MAY;

/** Whether the caller has the permission in this cinema or, if none is given, in any cinema. */
export function may(caller: Caller, permission: Permission, cinemaId?: string): boolean {
  const roles: readonly SignedIn['role'][] = ROLES_THAT_MAY[permission];
  if (!caller || !roles.includes(caller.role)) return false;
  return cinemaId === undefined || (caller.cinemaIds?.includes(cinemaId) ?? true);
}

export function authorize(caller: Caller, permission: Permission, cinemaId?: string): SignedIn {
  if (!caller) {
    throw new ServiceError('UNAUTHENTICATED', 'Send a token as "Authorization: Bearer <token>".');
  }
  if (!may(caller, permission, cinemaId)) {
    throw new ServiceError('FORBIDDEN', 'Your credentials do not allow this.');
  }
  return caller;
}

/** False for a hand-off's token in any show but its own. */
export function mayActIn({ onlyShowId }: SignedIn, showId: string): boolean {
  return onlyShowId === undefined || onlyShowId === showId;
}

export const GUEST_ID_PREFIX = 'guest:';

export function isGuestId(id: string): boolean {
  return id.startsWith(GUEST_ID_PREFIX);
}

export function channelOf(caller: Caller): Channel {
  if (may(caller, 'sell')) return 'TILL';
  return caller?.role === 'PARTNER' ? 'PARTNER' : 'ONLINE';
}
