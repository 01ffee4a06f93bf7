import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { useFilms, useVenue } from '../catalogue/use-catalogue.ts';
import { ChangeLogDocument, type LoggedChangeFragment as Entry } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { type Setting, spelledOut, wordsOf } from './change-words.ts';

export function ChangeLogPage(): ReactNode {
  const subjectId = useSearchParams()[0].get('of');
  const everything = (
    <Link className="button" href="/changes">
      Show all changes
    </Link>
  );
  return (
    <Page title="Change log" subtitle="Newest first." actions={subjectId && everything}>
      <Entries key={subjectId} subjectId={subjectId} />
    </Page>
  );
}

function Entries({ subjectId }: { subjectId: string | null }): ReactNode {
  const { cinema, cinemas } = useStaff();
  const [cursors, setCursors] = useState<readonly string[]>([]);
  const variables = { cinemaId: cinema.id, subjectId, after: cursors.at(-1) };
  const query = useQuery(ChangeLogDocument, variables);
  const { venue } = useVenue();
  const { films = [] } = useFilms();
  if (!query.data) return <Loading query={query} />;

  const names = new Map([
    ...[...cinemas, ...(venue?.halls ?? [])].map(({ id, name }) => [id, name] as const),
    ...films.map(({ id, title }) => [id, title] as const),
  ]);
  const { nodes, pageInfo } = query.data.changeLog;
  const older = pageInfo.hasNextPage && pageInfo.endCursor;
  return (
    <>
      <Table
        label="Changes"
        rows={nodes}
        keyOf={({ id }) => id}
        empty="Nothing has been changed yet."
        columns={[
          { title: 'When', cell: ({ at }) => formatDateTime(at, cinema) },
          { title: 'Who', cell: ({ actorName }) => actorName ?? 'Usher' },
          { title: 'What', cell: (entry) => <Subject entry={entry} /> },
          { title: 'Change', cell: (entry) => <Changes {...{ entry, cinema, names }} /> },
        ]}
      />
      <div className="row">
        {cursors.length > 0 && (
          <button className="button" onClick={() => setCursors(cursors.slice(0, -1))}>
            Newer
          </button>
        )}
        {older && (
          <button className="button" onClick={() => setCursors([...cursors, older])}>
            Older
          </button>
        )}
      </div>
    </>
  );
}

function Subject({ entry: { kind, subjectId, subjectName } }: { entry: Entry }): ReactNode {
  return (
    <>
      <Link href={`/changes?of=${subjectId}`}>{subjectName}</Link>
      <p className="small muted">{kind === 'Movie' ? 'Film' : spelledOut(kind)}</p>
    </>
  );
}

function Changes({ entry, ...setting }: Setting & { entry: Entry }): ReactNode {
  const lines = entry.changes.map((change) => <p key={change.field}>{wordsOf(change, setting)}</p>);
  if (entry.action === 'CHANGED') return lines;
  return (
    <details>
      <summary>{spelledOut(entry.action)}</summary>
      {lines}
    </details>
  );
}
