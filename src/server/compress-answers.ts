import type { IncomingMessage, ServerResponse } from 'node:http';
import compression from 'compression';
import type { Plugin } from 'graphql-yoga';
import type { Transport } from './transport.ts';

/** Its types are Express's, but it needs only Node's request and response. */
const compress = compression({ filter: () => true }) as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/**
 * Compresses the long answers to GETs and to browsers, such as a hall's plan for a phone. An answer
 * to a caller with credentials is left alone, since its compressed size could betray a secret in it.
 */
export function compressAnswers(): Plugin<Transport, Transport> {
  return {
    onResponse({ response, serverContext: { req, res } }) {
      const { method, headers } = req;
      const isWanted = (method === 'GET' || 'origin' in headers) && !('authorization' in headers);
      if (res && isWanted && response.headers.get('content-type')?.includes('json')) {
        compress(req, res, () => undefined);
      }
    },
  };
}
