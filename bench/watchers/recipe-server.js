// Usher's own schema and watched shows, served as Yoga's documentation joins it to graphql-ws: each
// watcher's update is executed and serialised for that watcher alone.
import { createServer } from 'node:http';
import { useServer } from 'graphql-ws/use/ws';
import { createYoga } from 'graphql-yoga';
import { WebSocketServer } from 'ws';
import { OPERATOR } from '../../dist/domain/caller.js';
import { createContext } from '../../dist/graphql/context.js';
import { schema } from '../../dist/graphql/schema.js';
import { readSettings } from '../../dist/server/settings.js';
import { startUsher } from '../../dist/server/usher.js';

const { services } = await startUsher(readSettings({ ...process.env, USHER_LOG_LEVEL: 'silent' }));
const yoga = createYoga({
  schema,
  context: ({ request }) => createContext(services, request ? OPERATOR : null),
});
const server = createServer(yoga);

useServer(
  {
    execute: (args) => args.rootValue.execute(args),
    subscribe: (args) => args.rootValue.subscribe(args),
    async onSubscribe(context, _id, params) {
      const { request: req, socket } = context.extra;
      const enveloped = yoga.getEnveloped({ ...context, req, socket, params });
      const args = {
        schema: enveloped.schema,
        operationName: params.operationName,
        document: enveloped.parse(params.query),
        variableValues: params.variables,
        contextValue: await enveloped.contextFactory(),
        rootValue: { execute: enveloped.execute, subscribe: enveloped.subscribe },
      };
      const errors = enveloped.validate(args.schema, args.document);
      return errors.length > 0 ? errors : args;
    },
  },
  new WebSocketServer({ server, path: yoga.graphqlEndpoint }),
);

server.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` }));
});
