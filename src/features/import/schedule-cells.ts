import { z } from 'zod';
import { ShowAttribute, type ShowStatus } from '../../db/generated/enums.ts';
import { cell, minutes, withoutZeroFraction } from '../../domain/import/cells.ts';
import { quoted } from '../../domain/import/problems.ts';
import { wordKey, type TableForm } from '../../domain/import/table-header.ts';
import { text } from '../../domain/input.ts';
import { newMovie } from '../catalogue/movies.ts';
import { showAttributes } from '../catalogue/show-input.ts';

export const MAX_SCHEDULE_ROWS = 50_000;
export const MAX_SCHEDULE_LENGTH = 10_000_000;

const headings = {
  reference: ['reference', 'ref', 'show id', 'session id', 'performance id'],
  hall: ['hall', 'screen', 'auditorium', 'hall name', 'screen name'],
  title: ['title', 'film', 'movie', 'film title', 'movie title'],
  year: ['year', 'release year'],
  runtime: ['runtime', 'running time', 'runtime minutes', 'duration', 'length', 'minutes'],
  imdbId: ['IMDb id', 'imdb'],
  tmdbId: ['TMDB id', 'tmdb'],
  date: ['date', 'show date', 'start date'],
  time: ['time', 'start', 'start time', 'starts', 'starts at', 'show time', 'date time'],
  priceList: ['price list'],
  price: ['price', 'ticket price'],
  status: ['status'],
  attributes: ['attributes'],
  language: ['language'],
  subtitleLanguage: ['subtitle language', 'subtitles'],
} as const;

export type Column = keyof typeof headings;

export const SCHEDULE_TABLE: TableForm<Column> = {
  headings,
  required: ['title'],
  maxRows: MAX_SCHEDULE_ROWS,
};

/** Every code, and what programmes print in its place. */
const ATTRIBUTE_WORDS = new Map<string, ShowAttribute | null>([
  ...Object.values(ShowAttribute).map((code) => [wordKey(code), code] as const),
  ['2d', null],
  ['3d', 'THREE_D'],
  ['atmos', 'DOLBY_ATMOS'],
  ['35mm', 'FILM_35MM'],
  ['70mm', 'FILM_70MM'],
  ['subtitles', 'SUBTITLED'],
  ['oc', 'OPEN_CAPTIONS'],
  ['cc', 'CLOSED_CAPTIONS'],
  ['ad', 'AUDIO_DESCRIBED'],
  ['audiodescription', 'AUDIO_DESCRIBED'],
  ['parentbaby', 'PARENT_AND_BABY'],
  ['qa', 'Q_AND_A'],
]);

export const attributes = text(500)
  .transform((list, context) => {
    const words = list.split(/[,;|/+]/).filter((word) => wordKey(word) !== '');
    // Split on spaces only if the words are not one attribute, as "audio described" is.
    const single = words.flatMap((it) => (ATTRIBUTE_WORDS.has(wordKey(it)) ? it : it.split(' ')));
    const unknown = single.find((word) => word && !ATTRIBUTE_WORDS.has(wordKey(word)));
    if (unknown) {
      const known = Object.values(ShowAttribute).map((code) =>
        code.replace('THREE_D', '3D').replaceAll('_', ' ').toLowerCase(),
      );
      context.addIssue(`include ${quoted(unknown)}, which is none of ${known.join(', ')}`);
    }
    return single.flatMap((word) => ATTRIBUTE_WORDS.get(wordKey(word)) ?? []);
  })
  .pipe(showAttributes);

const STATUS_WORDS = new Map<string, ShowStatus>([
  ...['draft', 'hidden', 'unpublished', 'private'].map((word) => [word, 'DRAFT'] as const),
  ...['published', 'public', 'onsale'].map((word) => [word, 'PUBLISHED'] as const),
  ...['cancelled', 'canceled'].map((word) => [word, 'CANCELED'] as const),
]);

/** Null for an unknown word. Other systems have their own statuses, so that is no error. */
export function statusCalled(word: string): ShowStatus | null {
  return STATUS_WORDS.get(wordKey(word)) ?? null;
}

const movie = newMovie.shape;
export const name = text(200).transform(withoutZeroFraction);
export const reference = text(100).transform(withoutZeroFraction);
export const title = movie.title;
export const runtime = minutes.pipe(movie.runtimeMinutes);
export const year = z
  .string()
  .transform((digits): number | null | undefined => Number(withoutZeroFraction(digits)))
  .pipe(movie.year);
export const imdbId = cell(
  'must be like tt0012349',
  (id) => /\btt\d{7,10}\b/.exec(id.toLowerCase())?.[0] ?? null,
);
export const tmdbId = cell(
  'must be like 10098',
  (id) => /^[1-9]\d{0,9}$/.exec(withoutZeroFraction(id))?.[0] ?? null,
);
