import { type ReactNode, useState } from 'react';
import { newIdempotencyKey, type UsherClient } from 'usher-react';
import { accepted, failedWith, Problem, useAction } from '../api.ts';
import {
  CreateMovieDocument,
  type CreateMovieInput,
  type FilmEntryFragment,
  FilmsDocument,
  MergeMoviesDocument,
  UpdateMovieDocument,
} from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Select, TextArea } from '../ui/fields.tsx';
import { Form, numberOf, textOf } from '../ui/form.tsx';
import { requireConsent, Warning } from '../ui/warning.tsx';
import { filmName, folded } from './use-catalogue.ts';
import { changesBetween } from './use-editor.ts';

type ListName = 'genres' | 'directors' | 'cast';

export function FilmDialog({
  film,
  onClose,
}: {
  film?: FilmEntryFragment;
  onClose: () => void;
}): ReactNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const save = useAction(async (usher, values: FormData) => {
    const typed = filmOf(values);
    if (typed.title !== film?.title) await warnOfNamesakes(usher, values, typed, film?.id);
    if (film) {
      // Only what was edited, so that saving does not undo a colleague's change.
      const input = { ...changesBetween<CreateMovieInput>(film, typed), movieId: film.id };
      accepted(await usher.request(UpdateMovieDocument, { input }).catch(explainSharing));
    } else {
      const input = { ...typed, idempotencyKey };
      accepted(await usher.request(CreateMovieDocument, { input }));
    }
    onClose();
  });
  const field = (name: Exclude<keyof FilmEntryFragment, ListName>): object => ({
    name,
    defaultValue: film?.[name] ?? '',
  });
  const list = (name: ListName): object => ({ name, defaultValue: film?.[name].join(', ') });

  return (
    <Dialog title={film ? `Edit ${film.title}` : 'Add a film'} onClose={onClose}>
      <Form action={save} submit="Save">
        <Field label="Title" {...field('title')} required />
        <div className="fields">
          <Field
            label="Runtime in minutes"
            {...field('runtimeMinutes')}
            type="number"
            min={1}
            max={1440}
            required
          />
          <Field label="Year" {...field('year')} type="number" min={1880} max={2200} />
          <Field label="Certificate" {...field('certificate')} />
          <Field label="Genres, with commas between" {...list('genres')} />
          <Field label="IMDb id" {...field('imdbId')} />
          <Field label="TMDB id" {...field('tmdbId')} />
        </div>
        <Field label="Poster’s web address" {...field('posterUrl')} type="url" />
        <Field label="Trailer’s web address" {...field('trailerUrl')} inputMode="url" />
        <Field label="Directors, with commas between" {...list('directors')} />
        <Field label="Cast, with commas between" {...list('cast')} />
        <TextArea label="Synopsis" {...field('synopsis')} />
      </Form>
    </Dialog>
  );
}

/** Asks the server afresh, since a colleague may have added the film a moment ago. */
async function warnOfNamesakes(
  usher: UsherClient,
  values: FormData,
  { title, year }: CreateMovieInput,
  ownId?: string,
): Promise<void> {
  const namesakes = (await allFilms(usher)).filter(
    (other) =>
      other.id !== ownId &&
      folded(other.title) === folded(title) &&
      (!year || !other.year || other.year === year),
  );
  if (namesakes.length === 0) return;
  requireConsent(
    values,
    new Warning('This film may be here already', namesakes.map(filmName), 'It is another film'),
  );
}

async function allFilms(usher: UsherClient, after?: string | null): Promise<FilmEntryFragment[]> {
  const { nodes, pageInfo } = (await usher.request(FilmsDocument, { after })).movies;
  return pageInfo.hasNextPage ? [...nodes, ...(await allFilms(usher, pageInfo.endCursor))] : nodes;
}

function filmOf(values: FormData): CreateMovieInput {
  const listOf = (name: ListName): string[] =>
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

interface MergeProps {
  readonly duplicate: FilmEntryFragment;
  readonly films: readonly FilmEntryFragment[];
  readonly onClose: () => void;
}

export function MergeDialog({ duplicate, films, onClose }: MergeProps): ReactNode {
  const merge = useAction(async (usher, values: FormData) => {
    const input = { movieId: textOf(values, 'movieId') ?? '', duplicateId: duplicate.id };
    accepted(await usher.request(MergeMoviesDocument, { input }).catch(explainSharing));
    onClose();
  });
  return (
    <Dialog title={`Merge ${duplicate.title}`} onClose={onClose}>
      <Form action={merge} submit="Merge them" tone="danger">
        <p>
          <b>{filmName(duplicate)}</b> will be deleted. Its shows and their bookings move to the
          entry that you keep, which also takes any details that it lacks. This can’t be undone.
        </p>
        <Select label="Entry to keep" name="movieId" required>
          <option value="">Choose a film</option>
          {films
            .filter((film) => film.id !== duplicate.id)
            .map((film) => (
              <option key={film.id} value={film.id}>
                {filmName(film)}
              </option>
            ))}
        </Select>
      </Form>
    </Dialog>
  );
}

function explainSharing(error: unknown): never {
  if (!failedWith(error, 'FORBIDDEN')) throw error;
  throw new Problem('Another cinema shows this film, so it takes a key for that cinema too.');
}
