import { type ReactNode, useState } from 'react';
import type { FilmEntryFragment } from '../generated/operations.ts';
import { Field } from '../ui/fields.tsx';
import { Glyph } from '../ui/glyph.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import './catalogue.css';
import { AddFilmDialog, EditFilmDialog, MergeDialog } from './film-dialogs.tsx';
import { filmName, folded, useFilms } from './use-catalogue.ts';

type Task = { kind: 'add' } | { kind: 'edit' | 'merge'; film: FilmEntryFragment };

export function FilmsPage(): ReactNode {
  const { films, error } = useFilms();
  const [search, setSearch] = useState('');
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  if (!films) return <Loading query={{ error }} as="h1" />;

  const add = (
    <button className="button primary" onClick={() => setTask({ kind: 'add' })}>
      <Glyph name="plus" /> Add a film
    </button>
  );
  const buttons = (film: FilmEntryFragment): ReactNode => (
    <>
      <button
        className="button compact"
        aria-label={`Edit ${filmName(film)}`}
        onClick={() => setTask({ kind: 'edit', film })}
      >
        Edit
      </button>
      <button
        className="button compact"
        aria-label={`Merge ${filmName(film)}`}
        onClick={() => setTask({ kind: 'merge', film })}
      >
        Merge
      </button>
    </>
  );
  return (
    <Page title="Films" subtitle="Every cinema on this service shares them." actions={add}>
      <div className="film-search">
        <Field
          label="Find a film"
          type="search"
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <Table
        label="Films"
        rows={films.filter((film) => folded(film.title).includes(folded(search)))}
        keyOf={(film) => film.id}
        empty={search ? 'No title has that in it.' : 'There is no film yet.'}
        columns={[
          { title: 'Title', cell: (film) => <b>{film.title}</b> },
          { title: 'Year', cell: (film) => film.year },
          { title: 'Certificate', cell: (film) => film.certificate },
          { title: 'Genres', cell: (film) => film.genres.join(', ') },
          { title: 'Minutes', kind: 'figure', cell: (film) => film.runtimeMinutes },
          { title: 'Actions', kind: 'actions', cell: buttons },
        ]}
      />
      {task?.kind === 'add' && <AddFilmDialog onClose={close} />}
      {task?.kind === 'edit' && <EditFilmDialog film={task.film} onClose={close} />}
      {task?.kind === 'merge' && (
        <MergeDialog duplicate={task.film} films={films} onClose={close} />
      )}
    </Page>
  );
}
