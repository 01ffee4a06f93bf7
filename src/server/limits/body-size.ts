import type { IncomingMessage } from 'node:http';
import type { GraphQLError } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import readBody from 'raw-body';
import { may } from '../../domain/caller.ts';
import type { Credentials } from '../../features/access/credentials.ts';
import type { Transport } from '../transport.ts';
import { tooLarge } from './errors.ts';

const MIB = 1024 * 1024;
export const MAX_BODY_BYTES = MIB;
/** Room for the longest schedule that can be imported, once JSON has escaped it. */
const MAX_MANAGER_BODY_BYTES = 24 * MIB;

/**
 * Limits bodies by caller. Yoga's own limit is the same for all, and streams every body to count
 * it.
 */
export function limitBodySize(credentials: Credentials): Plugin<object, Transport> {
  async function limitFor(req: IncomingMessage): Promise<number> {
    const caller = await credentials.identify(req.headers.authorization);
    return may(caller, 'manage') ? MAX_MANAGER_BODY_BYTES : MAX_BODY_BYTES;
  }

  return {
    onRequestParse({ serverContext: { req }, requestParser, setRequestParser, fetchAPI }) {
      // Node reads no more of a body than its Content-Length says.
      const declared = Number(req.headers['content-length']);
      if (!requestParser || req.method !== 'POST' || declared <= MAX_BODY_BYTES) return;

      setRequestParser(async ({ url, method, headers }) => {
        const limit = await limitFor(req);
        if (declared > limit) throw bodyTooLarge(limit);
        const body = await readBody(req, { limit, encoding: true }).catch(() => {
          // Drain the rest of the body, since a client that is still sending would not read the
          // answer.
          req.resume();
          throw bodyTooLarge(limit);
        });
        return requestParser(new fetchAPI.Request(url, { method, headers, body }));
      });
    },
  };
}

function bodyTooLarge(limit: number): GraphQLError {
  return tooLarge(`With these credentials, a request may have at most ${limit / MIB} MiB.`);
}
