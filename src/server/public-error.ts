import { GraphQLError, type GraphQLErrorExtensions } from 'graphql';
import type { Logger } from 'pino';
import { isOutage } from '../db/errors.ts';
import { ServiceError, unavailable } from '../domain/service-error.ts';

/** What a caller may be told of an error, on any transport. What is kept from them is logged. */
export function publicError(error: unknown, log: Logger): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  // Syntax, validation and variables: the caller's own mistake, in words meant for them.
  if (located && cause instanceof GraphQLError) return located;

  const tell = (message: string, extensions: GraphQLErrorExtensions): GraphQLError =>
    new GraphQLError(message, { nodes: located?.nodes, path: located?.path, extensions });
  const logged = (): object => ({ requestId: log.bindings().requestId as unknown });

  const known = cause instanceof ServiceError ? cause : isOutage(cause) && unavailable(cause);
  if (!known) {
    log.error({ err: cause, path: located?.path }, 'Unexpected error');
    return tell('Unexpected error.', { code: 'INTERNAL_SERVER_ERROR', ...logged() });
  }
  if (known.code === 'UNAVAILABLE') {
    log.warn({ reason: String(known.cause), path: located?.path }, 'Answered UNAVAILABLE');
    return tell(known.message, { code: known.code, ...logged() });
  }
  return tell(known.message, { code: known.code });
}
