import { countryOf, distanceFrom, listCinemas } from '../../features/catalogue/list-cinemas.ts';
import { builder } from '../builder.ts';
import { orError } from '../refusals.ts';
import { ABOUT_CINEMA, CinemaType } from './cinema.ts';

const LATITUDE = { ...ABOUT_CINEMA.latitude, required: true } as const;
const LONGITUDE = { ...ABOUT_CINEMA.longitude, required: true } as const;

const PointInput = builder.inputType('PointInput', {
  description: 'A place on the Earth.',
  fields: (t) => ({ latitude: t.float(LATITUDE), longitude: t.float(LONGITUDE) }),
});

export const NearInput = builder.inputType('NearInput', {
  description: 'A circle on the Earth. A cinema without a position is in none.',
  fields: (t) => ({
    latitude: t.float(LATITUDE),
    longitude: t.float(LONGITUDE),
    withinKm: t.float({ required: true, description: 'Its radius, as the crow flies.' }),
  }),
});

builder.objectFields(CinemaType, (t) => ({
  country: t.string({ ...ABOUT_CINEMA.country, nullable: true, resolve: countryOf }),
  distanceKm: t.float({
    nullable: true,
    description: 'How far away it is, as the crow flies. Null without both positions.',
    args: {
      from: t.arg({
        type: PointInput,
        description:
          'Where to measure from. Directly under `cinemas(near:)`, that point if left out.',
      }),
    },
    resolve: (cinema, { from }) => (from ? orError(distanceFrom(cinema, from)) : cinema.distanceKm),
  }),
}));

builder.queryField('cinemas', (t) =>
  t.field({
    type: [CinemaType],
    description: 'The cinemas that meet every argument: by name or, with `near`, nearest first.',
    extensions: { cost: { listSize: 50 } },
    args: {
      ids: t.arg.idList({ description: 'Only these, 100 at most. An unknown id is passed over.' }),
      city: t.arg.string({ description: 'Only those here. Case and accents are ignored.' }),
      country: t.arg.string({ description: 'Only those in this country, such as GB.' }),
      near: t.arg({ type: NearInput, description: 'Only those in this circle.' }),
      movieId: t.arg.id({ description: 'Only those with a public show of this film to come.' }),
    },
    resolve: async (_, args, { services }) => orError(await listCinemas(services, args)),
  }),
);
