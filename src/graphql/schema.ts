import type { GraphQLSchema } from 'graphql';
import { builder } from './builder.ts';
import './refusals.ts';
import './access.ts';
import './catalog/show.ts';
import './sales/show-seat.ts';
import './live/seat-map.ts';

export const schema: GraphQLSchema = builder.toSchema();
