import { type ReactNode, useState } from 'react';
import { useQuery } from '../../ui/queries.ts';
import { perform, useAction } from '../api.ts';
import {
  ApprovalsDocument,
  type ColleagueFragment as Person,
  PeopleDocument,
  UpdateCinemaDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Checkbox } from '../ui/fields.tsx';
import { Glyph } from '../ui/glyph.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import { Table } from '../ui/table.tsx';
import { PersonDialog, RemovePersonDialog, ROLE_NAMES } from './person-dialogs.tsx';

type Task = { kind: 'edit'; person?: Person } | { kind: 'remove'; person: Person };

export function PeoplePage(): ReactNode {
  const { cinema, viewer } = useStaff();
  const query = useQuery(PeopleDocument, { cinemaId: cinema.id });
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  if (!query.data) return <Loading query={query} as="h1" />;

  const button = (label: string, kind: Task['kind'], person: Person): ReactNode => (
    <button
      className="button compact"
      aria-label={`${label} ${person.name}`}
      onClick={() => setTask({ kind, person })}
    >
      {label}
    </button>
  );
  const actionsOf = (person: Person): ReactNode => (
    <>
      {button('Edit', 'edit', person)}{' '}
      {person.id !== viewer.id && button('Remove', 'remove', person)}
    </>
  );
  const add = (
    <button className="button primary" onClick={() => setTask({ kind: 'edit' })}>
      <Glyph name="plus" /> Add a person
    </button>
  );
  return (
    <Page title="People" subtitle="Each signs in with a password of their own." actions={add}>
      <Table
        label="People"
        rows={query.data.people}
        keyOf={({ id }) => id}
        empty="Nobody has a sign-in yet. Add yourself first."
        columns={[
          { title: 'Name', cell: ({ name }) => <b>{name}</b> },
          { title: 'Username', cell: ({ username }) => username },
          { title: 'Role', cell: ({ role }) => ROLE_NAMES[role] },
          { title: 'PIN', cell: ({ hasPin }) => (hasPin ? 'Set' : 'None') },
          { title: 'Actions', kind: 'actions', cell: actionsOf },
        ]}
      />
      <Approvals />
      {task?.kind === 'edit' && <PersonDialog person={task.person} onClose={close} />}
      {task?.kind === 'remove' && <RemovePersonDialog person={task.person} onClose={close} />}
    </Page>
  );
}

const APPROVALS = [
  ['refundsNeedManager', 'Refunds'],
  ['complimentaryNeedsManager', 'Complimentary tickets'],
] as const;

function Approvals(): ReactNode {
  const cinemaId = useStaff().cinema.id;
  const settings = useQuery(ApprovalsDocument, { cinemaId }).data?.cinema;
  const change = useAction((usher, name: string, isOn: boolean) =>
    perform(usher, UpdateCinemaDocument, { cinemaId, [name]: isOn }),
  );
  if (!settings) return null;
  return (
    <section className="card stack">
      <div>
        <h2>What needs a manager</h2>
        <p className="small muted">The till then asks for a manager’s PIN.</p>
      </div>
      {APPROVALS.map(([name, label]) => (
        <Checkbox
          key={name}
          label={label}
          checked={settings[name]}
          onChange={({ target }) => change.run(name, target.checked)}
        />
      ))}
      <ProblemNotice problem={change.problem} />
    </section>
  );
}
