import { getOperationAST, Kind, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import type { Transport } from './transport.ts';

const MAX_AGE_SECONDS = 5;

/**
 * Cacheable fields are listed, since some, such as `bookingByLink`, take a secret as an argument.
 */
const PUBLIC_FIELDS = new Set([
  '__typename',
  'cinema',
  'cinemas',
  'hall',
  'language',
  'languages',
  'movie',
  'movies',
  'searchMovies',
  'show',
  'shows',
  'showChanges',
]);

/** Lets caches keep a whole answer to a public query by GET without credentials, and no other. */
export function cacheControl(): Plugin<Transport, Transport> {
  const cacheable = new WeakSet<object>();
  return {
    onExecute({ args, context: { req, res } }) {
      if (!res || req.method !== 'GET' || 'authorization' in req.headers || !isPublic(args)) return;
      return {
        onExecuteDone({ result }) {
          if (!(result as ExecutionResult).errors) cacheable.add(req);
        },
      };
    },
    onResponse({ response: { headers }, serverContext }) {
      if (cacheable.has(serverContext.req)) {
        headers.set('cache-control', `public, max-age=${MAX_AGE_SECONDS}`);
        headers.set('vary', 'Accept, Authorization, Origin');
      } else {
        headers.set('cache-control', 'no-store');
      }
    },
  };
}

function isPublic({ document, operationName }: ExecutionArgs): boolean {
  const roots = getOperationAST(document, operationName)?.selectionSet.selections;
  return !!roots?.every((root) => root.kind === Kind.FIELD && PUBLIC_FIELDS.has(root.name.value));
}
