import type { GraphQLSchema } from 'graphql';
import type { Context } from './context.ts';

/** The queries whose work grows with the sales that are stored. */
const SEARCHES = [
  'audit',
  'bookings',
  'boxOfficeReturn',
  'cashUp',
  'parties',
  'personalData',
  'salesReport',
];

/** Moves those queries to the connections that are kept for searches. */
export function setSearchesApart(schema: GraphQLSchema): GraphQLSchema {
  for (const name of SEARCHES) {
    const field = schema.getQueryType()?.getFields()[name];
    const resolve = field?.resolve;
    if (!resolve) throw new Error(`There is no query called ${name}`);
    field.resolve = (root, args, context: Context, info) => {
      const { services, hasCallerGone = () => false } = context;
      return services.runSearch(
        async (db) =>
          await resolve(root, args, { ...context, services: { ...services, db } }, info),
        hasCallerGone,
      );
    };
  }
  return schema;
}
