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
 * Compresses the long answers to GETs and to browsers, such as a hall's plan for a phone. Their size
 * betrays no secret: with no cookie, another site cannot make a browser send credentials.
 */
export function compressAnswers(): Plugin<Transport, Transport> {
  return {
    onResponse({ response, serverContext: { req, res } }) {
      const isWanted = req.method === 'GET' || 'origin' in req.headers;
      if (res && isWanted && response.headers.get('content-type')?.includes('json')) {
        compress(req, res, () => undefined);
      }
    },
  };
}
