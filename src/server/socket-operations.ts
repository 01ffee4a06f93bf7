import { getOperationAST, GraphQLError, OperationTypeNode } from 'graphql';
import type {
  DocumentNode,
  ExecutionArgs,
  ExecutionResult,
  GraphQLFormattedError,
  GraphQLSchema,
} from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import type { Services } from '../features/services.ts';
import type { Graphql } from './graphql-route.ts';
import { rateLimited } from './limits/errors.ts';
import type { Traffic } from './limits/traffic.ts';
import { requestLog } from './log.ts';
import { publicError } from './public-error.ts';
import { noteErrors } from './request-errors.ts';
import type { SocketClient } from './socket-client.ts';
import type { Transport } from './transport.ts';

export const MAX_OPERATIONS_PER_SOCKET = 100;
export const INIT_TIMEOUT_MS = 5000;

type Run = (args: ExecutionArgs) => Promise<ExecutionResult>;

/** The graphql-ws protocol, with each operation passing through Yoga's plugins as over HTTP. */
export function socketOperations(
  graphql: Graphql,
  traffic: Traffic | null,
  { log, metrics }: Pick<Services, 'log' | 'metrics'>,
): Server<SocketClient> {
  const runs = new WeakMap<ExecutionArgs, Run>();
  const run: Run = async (args) => {
    try {
      return await (runs.get(args) as Run)(args);
    } catch (error) {
      return { errors: [publicError(error, (args.contextValue as Transport).log)] };
    }
  };

  function report(errors: readonly GraphQLError[]): GraphQLFormattedError[] {
    noteErrors(metrics, errors);
    return errors.map(withoutHttp);
  }

  return makeServer<Record<string, unknown>, SocketClient>({
    connectionInitWaitTimeout: INIT_TIMEOUT_MS,
    execute: run,
    subscribe: run,

    async onSubscribe({ extra: client, connectionParams, subscriptions }, id, params) {
      if (Object.keys(subscriptions).length > MAX_OPERATIONS_PER_SOCKET) return [tooMany()];
      const transport = {
        req: client.request,
        params,
        authorization: authorizationOf(connectionParams),
        deliver: client.deliveryTo(id),
        hasCallerGone: () => client.request.socket.destroyed || !(id in subscriptions),
        log: requestLog(log),
      };
      // Errors are returned, since a throw would close the socket with a code that clients never
      // retry.
      try {
        await traffic?.admit(transport);
        const enveloped = graphql.getEnveloped(transport);
        const { parse, validate, contextFactory, execute, subscribe } = enveloped;
        const schema = enveloped.schema as GraphQLSchema;
        const { query, operationName, variables: variableValues } = params;
        const document = parseWithCode(parse, query);
        const errors = validate(schema, document) as GraphQLError[];
        if (errors.length > 0) return errors;

        const contextValue: unknown = await contextFactory();
        const args = { schema, document, operationName, variableValues, contextValue };
        const type = getOperationAST(document, operationName)?.operation;
        runs.set(args, type === OperationTypeNode.SUBSCRIPTION ? subscribe : execute);
        if (type === OperationTypeNode.MUTATION) client.unanswered.add(id);
        return args;
      } catch (error) {
        return [publicError(error, transport.log)];
      }
    },
    onOperation: ({ extra: client }, id) => void client.unanswered.delete(id),
    onNext: (_, _id, _params, _args, { data, errors, extensions }) => ({
      data,
      errors: errors && report(errors),
      extensions,
    }),
    onError: (_, _id, _params, errors) => report(errors),
  });
}

/** A socket's credentials. Clients write `authorization` or `Authorization`, as for a header. */
function authorizationOf(connectionParams: Record<string, unknown> = {}): string | undefined {
  const value = connectionParams.authorization ?? connectionParams.Authorization ?? undefined;
  return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
}

/** Yoga gives a syntax error its code only over HTTP. */
function parseWithCode(parse: (query: string) => DocumentNode, query: string): DocumentNode {
  try {
    return parse(query);
  } catch (error) {
    if (error instanceof GraphQLError) error.extensions.code ??= 'GRAPHQL_PARSE_FAILED';
    throw error;
  }
}

function tooMany(): GraphQLError {
  return rateLimited(
    `A socket runs at most ${MAX_OPERATIONS_PER_SOCKET} operations at once. End one first.`,
    1,
  );
}

/** Yoga notes an error's HTTP status among its extensions, and removes it only over HTTP. */
function withoutHttp(error: GraphQLError): GraphQLFormattedError {
  const { http, ...extensions } = error.extensions;
  return http ? { ...error.toJSON(), extensions } : error.toJSON();
}
