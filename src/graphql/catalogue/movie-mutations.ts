import { mergeMovies } from '../../features/catalogue/merge-movies.ts';
import { createMovie, updateMovie } from '../../features/catalogue/movies.ts';
import type { InputFields } from '../builder.ts';
import { CHANGES, IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { ABOUT_MOVIE as about, MovieType } from './movie.ts';
import { EXPECTED_REVISION } from './revision.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pothos infers the input from it
const details = (t: InputFields) => ({
  year: t.int(about.year),
  synopsis: t.string(about.synopsis),
  certificate: t.string(about.certificate),
  genres: t.stringList(about.genres),
  posterUrl: t.string(about.posterUrl),
  trailerUrl: t.string(about.trailerUrl),
  directors: t.stringList(about.directors),
  cast: t.stringList(about.cast),
  imdbId: t.string(about.imdbId),
  tmdbId: t.string(about.tmdbId),
});

mutation('createMovie', {
  description: 'Adds a film. For managers.',
  input: {
    description: 'A new film.',
    fields: (t) => ({
      title: t.string({ ...about.title, required: true }),
      runtimeMinutes: t.int({ ...about.runtimeMinutes, required: true }),
      ...details(t),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: MovieType,
  resolve: createMovie,
});

mutation('updateMovie', {
  description:
    'Edits a film. For a manager of every cinema that shows it. A new runtime moves the end of ' +
    'its future shows: HALL_BUSY if one would run into the next.',
  input: {
    description: `Changes to a film. ${CHANGES}`,
    fields: (t) => ({
      movieId: t.id({ required: true, description: 'The film to change.' }),
      title: t.string(about.title),
      runtimeMinutes: t.int(about.runtimeMinutes),
      ...details(t),
      expectedRevision: t.int(EXPECTED_REVISION),
    }),
  },
  result: MovieType,
  resolve: updateMovie,
});

mutation('mergeMovies', {
  description:
    "Moves a duplicate's shows to the entry that is kept, which also takes the details that it " +
    'lacks. For a manager of every cinema that shows either. HALL_BUSY as for `updateMovie`.',
  input: {
    description: 'Two entries for one film.',
    fields: (t) => ({
      movieId: t.id({ required: true, description: 'The entry to keep.' }),
      duplicateId: t.id({ required: true, description: 'The entry to delete.' }),
    }),
  },
  result: MovieType,
  resolve: mergeMovies,
});
