import { optional } from './fields.ts';
import { cursor, pageOf, timeAndId, type Page, type PageRequest } from './paging.ts';

export const timeCursor = optional(cursor(timeAndId));

interface Selection {
  readonly where: { OR?: { createdAt: Date | { lt: Date }; id?: { lt: string } }[] };
  readonly orderBy: [{ createdAt: 'desc' }, { id: 'desc' }];
  readonly take: number;
}

/** Prisma's arguments for one page of a list, to be cut by `pageOfNewest`. */
export function newestFirst({
  first,
  after,
}: {
  first: number;
  after?: [Date, string];
}): Selection {
  const older = after && [
    { createdAt: { lt: after[0] } },
    { createdAt: after[0], id: { lt: after[1] } },
  ];
  return {
    where: { OR: older },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: first + 1,
  };
}

export function pageOfNewest<T extends { readonly id: string; readonly createdAt: Date }>(
  rows: T[],
  request: PageRequest,
): Page<T> {
  return pageOf(rows, request, (row) => [row.createdAt.toISOString(), row.id]);
}
