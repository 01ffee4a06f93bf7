import type { IncomingMessage } from 'node:http';
import { createYoga, type YogaServerInstance } from 'graphql-yoga';
import type { Caller } from '../domain/caller.ts';
import type { Services } from '../features/services.ts';
import { createContext, type Context } from '../graphql/context.ts';
import { shareSeatMaps, type DirectDelivery } from '../graphql/live/share-seat-maps.ts';
import { schema } from '../graphql/schema.ts';
import { graphiqlPage } from './graphiql.ts';
import { ORIGIN_NOT_ALLOWED, type OriginCheck } from './origins.ts';
import { publicError } from './public-error.ts';
import { recheckKeys } from './recheck-keys.ts';
import { type Route, sendText } from './routes.ts';

interface Transport extends DirectDelivery {
  /** On a socket, the request that opened it. */
  readonly req: IncomingMessage;
  /** A socket's credentials. Its operations have no `request`. */
  readonly authorization?: string;
}

export type Graphql = YogaServerInstance<Transport, Context>;

export function createGraphql(services: Services): Graphql {
  const identify = ({ req, deliver, authorization }: Transport): Promise<Caller> =>
    services.credentials.identify(deliver ? authorization : req.headers.authorization);

  return createYoga<Transport, Context>({
    schema,
    plugins: [
      shareSeatMaps(services, (error) => publicError(error, services.log)),
      recheckKeys<Transport & Context>(identify),
    ],
    context: async (transport) => createContext(services, await identify(transport)),
    maskedErrors: { maskError: (error) => publicError(error, services.log) },
    // Yoga echoes any origin, and the route has already turned away those that are not allowed.
    cors: { credentials: false, maxAge: 7200 },
    renderGraphiQL: () => graphiqlPage(services),
    landingPage: false,
    multipart: false,
    logging: false,
  });
}

/** Queries, mutations and event streams over HTTP, and GraphiQL for a browser. */
export function graphqlRoute(yoga: Graphql, isAllowed: OriginCheck): Route {
  return {
    path: yoga.graphqlEndpoint,
    async handle(request, response) {
      if (isAllowed(request)) await yoga(request, response);
      else sendText(response, 403, ORIGIN_NOT_ALLOWED);
    },
  };
}
