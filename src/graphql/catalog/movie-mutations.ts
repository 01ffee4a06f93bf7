import { mergeMovies } from '../../features/catalog/merge-movies.ts';
import { createMovie, updateMovie } from '../../features/catalog/movies.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, resultOf } from '../refusals.ts';
import { CHANGES, type InputFields } from './input-fields.ts';
import { ABOUT_MOVIE as about, MovieType } from './movie.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pothos infers the input from it
const details = (t: InputFields) => ({
  year: t.int(about.year),
  synopsis: t.string(about.synopsis),
  certificate: t.string(about.certificate),
  genres: t.stringList(about.genres),
  posterUrl: t.string(about.posterUrl),
  imdbId: t.string(about.imdbId),
  tmdbId: t.string(about.tmdbId),
});

const CreateMovieInput = builder.inputType('CreateMovieInput', {
  description: 'A new film.',
  fields: (t) => ({
    title: t.string({ ...about.title, required: true }),
    runtimeMinutes: t.int({ ...about.runtimeMinutes, required: true }),
    ...details(t),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const UpdateMovieInput = builder.inputType('UpdateMovieInput', {
  description: `Changes to a film. ${CHANGES}`,
  fields: (t) => ({
    movieId: t.id({ required: true, description: 'The film to change.' }),
    title: t.string(about.title),
    runtimeMinutes: t.int(about.runtimeMinutes),
    ...details(t),
  }),
});

const MergeMoviesInput = builder.inputType('MergeMoviesInput', {
  description: 'Two entries for one film.',
  fields: (t) => ({
    movieId: t.id({ required: true, description: 'The entry to keep.' }),
    duplicateId: t.id({ required: true, description: 'The entry to delete.' }),
  }),
});

builder.mutationFields((t) => ({
  createMovie: t.field({
    type: resultOf('CreateMovie', MovieType),
    description: 'Adds a film. For managers.',
    args: { input: t.arg({ type: CreateMovieInput, required: true, description: 'The film.' }) },
    resolve: (_, { input }, { services, caller }) => createMovie(services, caller, input),
  }),
  updateMovie: t.field({
    type: resultOf('UpdateMovie', MovieType),
    description:
      'Edits a film. For a manager of every cinema that shows it. A new runtime moves the end of ' +
      'its future shows: HALL_BUSY if one would run into the next.',
    args: { input: t.arg({ type: UpdateMovieInput, required: true, description: 'The changes.' }) },
    resolve: (_, { input }, { services, caller }) => updateMovie(services, caller, input),
  }),
  mergeMovies: t.field({
    type: resultOf('MergeMovies', MovieType),
    description:
      "Moves a duplicate's shows to the entry that is kept, which also takes the details that it " +
      'lacks. For a manager of every cinema that shows either. HALL_BUSY as for `updateMovie`.',
    args: { input: t.arg({ type: MergeMoviesInput, required: true, description: 'The two.' }) },
    resolve: (_, { input }, { services, caller }) => mergeMovies(services, caller, input),
  }),
}));
