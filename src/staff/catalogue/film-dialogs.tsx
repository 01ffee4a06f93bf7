import { type ReactNode, useState } from 'react';
import { newIdempotencyKey, type UsherClient, useUsher } from 'usher-react';
import { accepted, failedWith, Problem, useAction } from '../api.ts';
import {
  CreateMovieDocument,
  type FilmEntryFragment,
  FilmsDocument,
  FilmToEditDocument,
  MergeMoviesDocument,
  UpdateMovieDocument,
} from '../generated/operations.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { requireConsent, Warning } from '../ui/warning.tsx';
import { FilmFields, filmIn, type FilmValues, versionOf } from './film-fields.tsx';
import { filmName, folded } from './use-catalogue.ts';
import { shareNoField, useEditor } from './use-editor.ts';

interface Props {
  readonly onClose: () => void;
}

export function AddFilmDialog({ onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const add = useAction(async (usher, values: FormData) => {
    const typed = filmIn(values);
    await warnOfNamesakes(usher, values, typed);
    accepted(await usher.request(CreateMovieDocument, { input: { ...typed, idempotencyKey } }));
    onClose();
  });
  return (
    <Dialog title="Add a film" onClose={onClose}>
      <Form action={add} submit="Save">
        <FilmFields />
      </Form>
    </Dialog>
  );
}

export function EditFilmDialog({ film, onClose }: Props & { film: FilmEntryFragment }): ReactNode {
  const movieId = film.id;
  const usher = useUsher();
  const editor = useEditor({
    opened: versionOf(film),
    load: () =>
      usher.request(FilmToEditDocument, { movieId }).then(({ movie }) => movie && versionOf(movie)),
    areIndependent: shareNoField,
  });
  const save = useAction(async (_, values: FormData) => {
    const typed = filmIn(values);
    if (typed.title !== editor.seen.title) await warnOfNamesakes(usher, values, typed, movieId);
    await editor.save(typed, (changes, expectedRevision) => {
      const input = { ...changes, movieId, expectedRevision };
      return usher.request(UpdateMovieDocument, { input }).catch(explainSharing);
    });
    onClose();
  });
  return (
    <Dialog title={`Edit ${film.title}`} onClose={onClose}>
      <Form action={save} submit="Save">
        <FilmFields key={editor.key} start={editor.start} />
      </Form>
    </Dialog>
  );
}

/** Asks the server afresh, since a colleague may have added the film a moment ago. */
async function warnOfNamesakes(
  usher: UsherClient,
  values: FormData,
  { title, year }: FilmValues,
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
