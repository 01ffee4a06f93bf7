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
import './sales/hold-mutations.ts';
import './sales/best-seats.ts';
import './sales/booking-mutations.ts';
import './sales/blocks.ts';
import './sales/history.ts';
import './sales/own-lists.ts';
import './live/seat-map.ts';

export const schema: GraphQLSchema = builder.toSchema();
