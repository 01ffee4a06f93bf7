import type { ReactNode } from 'react';
import type { FilmEntryFragment } from '../generated/operations.ts';
import { Field, TextArea } from '../ui/fields.tsx';
import { numberOf, textOf } from '../ui/form.tsx';
import type { Version } from './use-editor.ts';

export type FilmValues = Omit<FilmEntryFragment, '__typename' | 'id' | 'revision'>;
type Name = keyof FilmValues;

const LABELS: Record<Name, string> = {
  title: 'Title',
  runtimeMinutes: 'Runtime in minutes',
  year: 'Year',
  certificate: 'Certificate',
  genres: 'Genres',
  imdbId: 'IMDb id',
  tmdbId: 'TMDB id',
  posterUrl: 'Poster’s web address',
  trailerUrl: 'Trailer’s web address',
  directors: 'Directors',
  cast: 'Cast',
  synopsis: 'Synopsis',
};

export function FilmFields({ start }: { start?: FilmValues }): ReactNode {
  const field = (name: Name, advice = ''): { label: string; name: Name; defaultValue: string } => ({
    label: LABELS[name] + advice,
    name,
    defaultValue: asText(start?.[name]),
  });
  const commas = ', with commas between';
  return (
    <>
      <Field {...field('title')} required />
      <div className="fields">
        <Field {...field('runtimeMinutes')} type="number" min={1} max={1440} required />
        <Field {...field('year')} type="number" min={1880} max={2200} />
        <Field {...field('certificate')} />
        <Field {...field('genres', commas)} />
        <Field {...field('imdbId')} />
        <Field {...field('tmdbId')} />
      </div>
      <Field {...field('posterUrl')} type="url" />
      <Field {...field('trailerUrl')} inputMode="url" />
      <Field {...field('directors', commas)} />
      <Field {...field('cast', commas)} />
      <TextArea {...field('synopsis')} />
    </>
  );
}

export function filmIn(values: FormData): FilmValues {
  const listOf = (name: Name): string[] =>
    (textOf(values, name)?.split(',') ?? []).map((item) => item.trim()).filter(Boolean);
  return {
    title: textOf(values, 'title') ?? '',
    runtimeMinutes: numberOf(values, 'runtimeMinutes') ?? 0,
    year: numberOf(values, 'year'),
    certificate: textOf(values, 'certificate'),
    genres: listOf('genres'),
    directors: listOf('directors'),
    cast: listOf('cast'),
    trailerUrl: textOf(values, 'trailerUrl'),
    imdbId: textOf(values, 'imdbId'),
    tmdbId: textOf(values, 'tmdbId'),
    posterUrl: textOf(values, 'posterUrl'),
    synopsis: textOf(values, 'synopsis'),
  };
}

export function versionOf(film: FilmEntryFragment): Version<FilmValues> {
  const names = Object.keys(LABELS) as Name[];
  return {
    revision: film.revision,
    values: Object.fromEntries(names.map((name) => [name, film[name]])) as FilmValues,
    words: Object.fromEntries(names.map((name) => [LABELS[name], asText(film[name])])),
  };
}

function asText(value: FilmValues[Name] | undefined): string {
  return [value].flat().join(', ');
}
