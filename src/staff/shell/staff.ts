import { createContext, use } from 'react';
import type { Role, SessionQuery, WorkplaceFragment } from '../generated/operations.ts';

/** Decides only what the pages offer. The API checks every request for itself. */
const ROLES_THAT_MAY = {
  admit: ['DOOR', 'BOX_OFFICE', 'MANAGER', 'OPERATOR'],
  sell: ['BOX_OFFICE', 'MANAGER', 'OPERATOR'],
  manage: ['MANAGER', 'OPERATOR'],
  operate: ['OPERATOR'],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof ROLES_THAT_MAY;
export type Viewer = NonNullable<SessionQuery['viewer']>;

export function may(viewer: Viewer, permission: Permission): boolean {
  return ROLES_THAT_MAY[permission].some((role) => role === viewer.role);
}

interface Staff {
  readonly viewer: Viewer;
  /** The one chosen among `cinemas`. Pages start afresh when it changes. */
  readonly cinema: WorkplaceFragment;
  readonly cinemas: readonly WorkplaceFragment[];
  readonly chooseCinema: (id: string) => void;
  /** The time by the server's clock, at most half a minute old. */
  readonly now: string;
}

export const StaffContext = createContext<Staff | null>(null);

export function useStaff(): Staff {
  const staff = use(StaffContext);
  if (!staff) throw new Error('Nobody is signed in.');
  return staff;
}
