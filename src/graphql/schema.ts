import type { GraphQLSchema } from 'graphql';
import { builder } from './builder.ts';
import './refusals.ts';
import './access.ts';
import './catalog/cinema-mutations.ts';
import './catalog/hall-mutations.ts';
import './catalog/movie-mutations.ts';
import './catalog/show-mutations.ts';
import './catalog/showtimes.ts';
import './sales/show-seat.ts';
import './live/seat-map.ts';

export const schema: GraphQLSchema = builder.toSchema();
