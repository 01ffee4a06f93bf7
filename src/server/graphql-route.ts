import type { GraphQLError } from 'graphql';
import { createYoga, type YogaServerInstance } from 'graphql-yoga';
import type { Caller } from '../domain/caller.ts';
import type { Services } from '../features/services.ts';
import { createContext, type Context } from '../graphql/context.ts';
import { shareSeatMaps } from '../graphql/live/share-seat-maps.ts';
import { schema } from '../graphql/schema.ts';
import { deliverPlaces } from '../graphql/waiting-room/deliver-places.ts';
import { compressAnswers } from './compress-answers.ts';
import { graphiqlPage } from './graphiql.ts';
import { limitBodySize } from './limits/body-size.ts';
import { limitCost } from './limits/cost.ts';
import { cacheByText, limitDocumentShape } from './limits/document-shape.ts';
import { limitHttpTraffic, type Traffic } from './limits/traffic.ts';
import { requestLog } from './log.ts';
import { type OriginCheck, refuseOrigin } from './origins.ts';
import { persistedQueries } from './persisted-queries.ts';
import { publicError } from './public-error.ts';
import { mayBePublic, publicQueries } from './public-queries.ts';
import { recheckKeys } from './recheck-keys.ts';
import { countErrors, maskRequestErrors, refuseBrokenJson } from './request-errors.ts';
import type { Route } from './routes.ts';
import { credentialsOf, type Transport } from './transport.ts';

export type Graphql = YogaServerInstance<Transport, Context>;

export function createGraphql(
  services: Services,
  traffic: Traffic | null,
  isAllowed: OriginCheck,
): Graphql {
  const identify = (transport: Transport): Promise<Caller> =>
    services.credentials.identify(credentialsOf(transport));
  // Masks an error that belongs to no one request, logging it under a new id.
  const maskError = (error: unknown): GraphQLError => publicError(error, requestLog(services.log));

  async function context(transport: Transport): Promise<Context> {
    const { req, log } = transport;
    try {
      const caller = await identify(transport);
      const network = traffic?.networkOf(req);
      return createContext(
        { network, ...services, log },
        traffic ? traffic.locate(req, caller) : caller,
      );
    } catch (error) {
      throw publicError(error, log);
    }
  }

  return createYoga<Transport, Context>({
    schema,
    plugins: [
      traffic ? limitHttpTraffic(traffic) : {},
      limitBodySize(services.credentials),
      refuseBrokenJson(),
      persistedQueries(),
      limitDocumentShape(),
      publicQueries(isAllowed),
      compressAnswers(),
      limitCost<Transport & Context>(({ req, caller }, cost) => traffic?.charge(req, caller, cost)),
      shareSeatMaps(services, maskError),
      deliverPlaces(),
      recheckKeys<Transport & Context>(identify),
      maskRequestErrors(),
      countErrors(services.metrics),
    ],
    context,
    maskedErrors: { maskError },
    parserAndValidationCache: { documentCache: cacheByText(), errorCache: cacheByText() },
    // Yoga allows any origin here, which is safe: `graphqlRoute` and `publicQueries` check it.
    cors: { credentials: false, maxAge: 7200 },
    renderGraphiQL: () => graphiqlPage(services),
    landingPage: false,
    multipart: false,
    maxRequestBodySize: false,
    logging: false,
  });
}

/** Queries, mutations and event streams over HTTP, and GraphiQL for a browser. */
export function graphqlRoute(yoga: Graphql, isAllowed: OriginCheck): Route {
  return {
    path: yoga.graphqlEndpoint,
    async handle(request, response, log) {
      const hasCallerGone = (): boolean => response.destroyed;
      if (isAllowed(request) || mayBePublic(request))
        await yoga(request, response, { log, hasCallerGone });
      else refuseOrigin(request, response);
    },
  };
}
