import { hash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { getOperationAST, GraphQLError, Kind, OperationTypeNode } from 'graphql';
import type { ExecutionArgs, ExecutionResult, SelectionSetNode } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { fragmentsOf } from './limits/document-shape.ts';
import { ORIGIN_NOT_ALLOWED, type OriginCheck } from './origins.ts';
import type { Transport } from './transport.ts';

const MAX_AGE_SECONDS = 5;

/** Public fields are listed, since some, such as `bookingByLink`, take a secret as an argument. */
const PUBLIC_FIELDS = new Set([
  '__typename',
  'cinema',
  'cinemas',
  'hall',
  'movie',
  'movies',
  'node',
  'searchMovies',
  'show',
  'shows',
  'showChanges',
  'language',
  'languages',
]);

/** Whether a request is a GET without credentials, or the preflight of one. */
export function mayBePublic({ method, headers }: IncomingMessage): boolean {
  if (method !== 'OPTIONS') return method === 'GET' && !('authorization' in headers);
  const asksToSend = headers['access-control-request-headers'] ?? '';
  return headers['access-control-request-method'] === 'GET' && !/authorization/i.test(asksToSend);
}

/**
 * A public query comes by GET without credentials, and asks only for public fields. Any origin may
 * send one. Its answer, if whole, is tagged, and caches may keep it and no other.
 */
export function publicQueries(isAllowed: OriginCheck): Plugin<Transport, Transport> {
  const answered = new WeakSet<IncomingMessage>();
  return {
    onExecute({ args, context: { req, res } }) {
      if (!res || !mayBePublic(req)) return;
      if (!isPublic(args)) {
        requireAllowed(req);
        return;
      }
      return {
        onExecuteDone({ result }) {
          if (!(result as ExecutionResult).errors) answered.add(req);
        },
      };
    },
    onSubscribe({ context: { req, res } }) {
      if (res) requireAllowed(req);
    },
    onResponse(event) {
      const {
        response,
        serverContext: { req, res },
        fetchAPI,
      } = event;
      const { headers } = response;
      headers.set('cache-control', 'no-store');
      const isJson = headers.get('content-type')?.includes('json');
      if (!res || !answered.has(req) || !isJson) return;

      return response.text().then((body) => {
        // Weak, since the same answer has other bytes in each encoding.
        const tag = `"${hash('sha256', body, 'base64url').slice(0, 22)}"`;
        headers.set('etag', `W/${tag}`);
        headers.set('cache-control', `public, max-age=${MAX_AGE_SECONDS}`);
        headers.set('vary', 'Accept, Accept-Encoding, Authorization');
        headers.set('access-control-allow-origin', '*');
        headers.set('access-control-expose-headers', 'etag');
        if (req.headers['if-none-match']?.includes(tag)) {
          headers.delete('content-length');
          event.setResponse(new fetchAPI.Response(null, { status: 304, headers }));
        } else {
          event.setResponse(new fetchAPI.Response(body, { headers }));
        }
      });
    },
  };

  function requireAllowed(request: IncomingMessage): void {
    if (isAllowed(request)) return;
    const extensions = { code: 'FORBIDDEN', http: { status: 403 } };
    throw new GraphQLError(ORIGIN_NOT_ALLOWED, { extensions });
  }
}

function isPublic({ document, operationName }: ExecutionArgs): boolean {
  const fragments = fragmentsOf(document);
  const asksOnlyPublic = (set: SelectionSetNode | undefined): boolean =>
    !!set?.selections.every((node) => {
      if (node.kind === Kind.FIELD) return PUBLIC_FIELDS.has(node.name.value);
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      return asksOnlyPublic(fragment?.selectionSet);
    });
  const operation = getOperationAST(document, operationName);
  return operation?.operation === OperationTypeNode.QUERY && asksOnlyPublic(operation.selectionSet);
}
