import { type ExecutionResult, GraphQLError } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Logger } from 'pino';
import type { Metrics } from '../features/metrics.ts';
import { publicError } from './public-error.ts';
import type { Transport } from './transport.ts';

interface Outcome {
  readonly result: ExecutionResult | AsyncIterable<unknown>;
  readonly setResult: (result: ExecutionResult) => void;
}

/** Masks errors under their request's id. Yoga's own masking runs later, and has no such id. */
export function maskRequestErrors(): Plugin<Transport> {
  return {
    onExecute: ({ context }) => ({ onExecuteDone: (outcome) => mask(outcome, context.log) }),
    onSubscribe: ({ context }) => ({
      onSubscribeResult: (outcome) => mask(outcome, context.log),
      onSubscribeError: ({ error, setError }) => setError(publicError(error, context.log)),
    }),
  };
}

export function badRequest(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'BAD_REQUEST', http: { status: 400 } } });
}

/** Yoga refuses broken JSON in a body, but takes it for its own fault in an address or a form. */
export function refuseBrokenJson(): Plugin {
  return {
    onRequestParse({ requestParser, setRequestParser }) {
      if (!requestParser) return;
      setRequestParser(async (request) => {
        try {
          return await requestParser(request);
        } catch (error) {
          if (!(error instanceof SyntaxError)) throw error;
          throw badRequest(`variables and extensions must be JSON. ${error.message}`);
        }
      });
    },
  };
}

/** Counts the errors in HTTP answers. Sockets call `noteErrors` themselves. */
export function countErrors(metrics: Metrics): Plugin {
  return {
    onResultProcess: ({ result }) => noteErrors(metrics, (result as ExecutionResult).errors),
  };
}

export function noteErrors(metrics: Metrics, errors: readonly GraphQLError[] = []): void {
  for (const { extensions } of errors) {
    metrics.errors.inc({ code: typeof extensions.code === 'string' ? extensions.code : 'OTHER' });
  }
}

function mask({ result, setResult }: Outcome, log: Logger): void {
  if (isAsyncIterable(result) || !result.errors) return;
  setResult({ ...result, errors: result.errors.map((error) => publicError(error, log)) });
}
