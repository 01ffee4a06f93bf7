import { z } from 'zod';
import { isId } from '../../domain/ids.ts';
import { wholeNumber } from '../../domain/input.ts';
import { instant, optional } from './fields.ts';

export interface PageRequest {
  readonly first: number;
  readonly after?: unknown;
}

export interface Edge<T> {
  readonly node: T;
  readonly cursor: string;
}

export interface Page<T> {
  readonly edges: readonly Edge<T>[];
  readonly hasPreviousPage: boolean;
  readonly hasNextPage: boolean;
  readonly endCursor: string | null;
}

/** A page of a list that can also be counted whole, which is done only if somebody asks. */
export interface CountedPage<T> extends Page<T> {
  readonly countAll: () => Promise<number | null>;
}

export const pageSize = optional(wholeNumber(1, 100)).transform((size) => size ?? 50);

/** The sort key of a list that is in order of time. */
export const timeAndId = z.tuple([z.coerce.date().pipe(instant), z.string().refine(isId)]);

/** A cursor holds the last row's sort key, so rows added between pages shift nothing. */
export function cursorOf(sortKey: readonly string[]): string {
  return Buffer.from(sortKey.join('\n')).toString('base64url');
}

export function cursor<T>(sortKey: z.ZodType<T>): z.ZodType<T, string> {
  return z.string().transform((given, context) => {
    const parsed = sortKey.safeParse(Buffer.from(given, 'base64url').toString().split('\n'));
    if (parsed.success) return parsed.data;
    context.addIssue('must be the endCursor of an earlier page');
    return z.NEVER;
  });
}

/** Cuts `rows` to a page. Fetch one row more than `first`, which shows if there is a next page. */
export function pageOf<T>(
  rows: T[],
  { first, after }: PageRequest,
  sortKeyOf: (row: T) => string[],
): Page<T> {
  const edges = rows.slice(0, first).map((node) => ({ node, cursor: cursorOf(sortKeyOf(node)) }));
  return {
    edges,
    hasPreviousPage: after !== undefined,
    hasNextPage: rows.length > first,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
}
