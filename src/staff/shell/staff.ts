import { createContext, use } from 'react';
import type { SessionQuery, StaffPermission, WorkplaceFragment } from '../generated/operations.ts';

export type Permission = Lowercase<StaffPermission>;
export type Viewer = NonNullable<SessionQuery['viewer']>;

/** Decides only what the pages offer. The API checks every request for itself. */
export function may(viewer: Viewer, permission: Permission): boolean {
  return viewer.permissions.some((granted) => granted.toLowerCase() === permission);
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
