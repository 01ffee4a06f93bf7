import type { Movie } from '../../db/generated/client.ts';
import { findMovies, listMovies, searchMovies } from '../../features/catalogue/find-movies.ts';
import { builder } from '../builder.ts';
import { NodeType } from '../node/node-type.ts';
import { AFTER, countedConnectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { REVISION } from './revision.ts';

/** Field descriptions, shared by the Movie type and its inputs. */
export const ABOUT_MOVIE = {
  title: { description: "The film's title." },
  runtimeMinutes: { description: 'Its length, without adverts or trailers.' },
  year: { description: 'The year of its release.' },
  synopsis: { description: 'What it is about, in plain text.' },
  certificate: { description: 'Its age rating, such as 12A or PG-13.' },
  genres: { description: 'Such as Drama.' },
  posterUrl: { description: 'Its poster.' },
  trailerUrl: { description: 'A page or a video with its trailer.' },
  directors: { description: 'Who directed it.' },
  cast: { description: 'Who is in it, in order of billing.' },
  imdbId: { description: 'Its id at IMDb, such as tt0012349. No two films share one.' },
  tmdbId: { description: 'Its id at TMDB, such as 10098. No two films share one.' },
};

export const MovieType = builder.objectRef<Movie>('Movie');

MovieType.implement({
  description: 'A film, shared by every cinema.',
  interfaces: [NodeType],
  fields: (t) => ({
    id: t.exposeID('id', { description: "The film's id." }),
    revision: t.exposeInt('revision', REVISION),
    title: t.exposeString('title', ABOUT_MOVIE.title),
    runtimeMinutes: t.exposeInt('runtimeMinutes', ABOUT_MOVIE.runtimeMinutes),
    year: t.exposeInt('year', { ...ABOUT_MOVIE.year, nullable: true }),
    synopsis: t.exposeString('synopsis', { ...ABOUT_MOVIE.synopsis, nullable: true }),
    certificate: t.exposeString('certificate', { ...ABOUT_MOVIE.certificate, nullable: true }),
    genres: t.exposeStringList('genres', ABOUT_MOVIE.genres),
    posterUrl: t.exposeString('posterUrl', { ...ABOUT_MOVIE.posterUrl, nullable: true }),
    trailerUrl: t.exposeString('trailerUrl', { ...ABOUT_MOVIE.trailerUrl, nullable: true }),
    directors: t.exposeStringList('directors', ABOUT_MOVIE.directors),
    cast: t.exposeStringList('cast', ABOUT_MOVIE.cast),
    imdbId: t.exposeString('imdbId', { ...ABOUT_MOVIE.imdbId, nullable: true }),
    tmdbId: t.exposeString('tmdbId', { ...ABOUT_MOVIE.tmdbId, nullable: true }),
  }),
});

const MovieFilter = builder.inputType('MovieFilter', {
  description: 'A film must meet every field given. A list may have 100 ids at most.',
  fields: (t) => ({
    ids: t.idList({ description: 'One of these.' }),
    imdbId: t.string(ABOUT_MOVIE.imdbId),
    tmdbId: t.string(ABOUT_MOVIE.tmdbId),
    imdbIds: t.stringList({ description: 'With one of these IMDb ids.' }),
    tmdbIds: t.stringList({ description: 'With one of these TMDB ids.' }),
  }),
});

builder.queryFields((t) => ({
  movie: t.field({
    type: MovieType,
    nullable: true,
    description: 'A film by its id.',
    args: { id: t.arg.id({ required: true, description: "The film's id." }) },
    resolve: (_, { id }, { find }) => find(findMovies, id),
  }),
  movies: t.field({
    type: countedConnectionOf(MovieType, 'How many films there are on all of the pages.'),
    description: 'Films, by title. Only staff find one that has private shows and no public one.',
    args: {
      filter: t.arg({ type: MovieFilter, description: 'Which films.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listMovies(services, caller, args)),
  }),
  searchMovies: t.field({
    type: [MovieType],
    description: 'Films by title, the best match first. Ignores case and accents, forgives a typo.',
    args: {
      title: t.arg.string({ required: true, description: 'The title, or part of it.' }),
      first: t.arg.int(FIRST),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await searchMovies(services, caller, args)),
  }),
}));
