import { renderGraphiQL } from '@graphql-yoga/render-graphiql';
import { createYoga } from 'graphql-yoga';
import type { Services } from '../features/services.ts';
import { createContext } from '../graphql/context.ts';
import { schema } from '../graphql/schema.ts';
import { publicError } from './public-error.ts';
import type { Route } from './routes.ts';

/** Queries, mutations and event streams over HTTP, and GraphiQL for a browser. */
export function graphqlRoute(services: Services): Route {
  const yoga = createYoga({
    schema,
    async context({ request }) {
      const caller = await services.credentials.identify(request.headers.get('authorization'));
      return createContext(services, caller);
    },
    maskedErrors: { maskError: (error) => publicError(error, services.log) },
    // Any site may call: credentials are a header that a browser never adds by itself.
    cors: { credentials: false, maxAge: 7200 },
    renderGraphiQL,
    landingPage: false,
    multipart: false,
    logging: false,
  });
  return { path: yoga.graphqlEndpoint, handle: (request, response) => yoga(request, response) };
}
