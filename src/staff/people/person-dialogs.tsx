import { type ReactNode, useState } from 'react';
import { newIdempotencyKey } from 'usher-react';
import { accepted, perform, Problem, useAction } from '../api.ts';
import {
  type ColleagueFragment as Person,
  CreatePersonDocument,
  RemovePersonDocument,
  type StaffRole,
  UpdatePersonDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field, Select } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { NEW_PASSWORD_INPUT, passwordOf } from './password.ts';
import { PIN_INPUT } from './pin-form.tsx';

export const ROLE_NAMES: Record<StaffRole, string> = {
  DOOR: 'Door',
  BOX_OFFICE: 'Box office',
  MANAGER: 'Manager',
};

interface Props {
  readonly onClose: () => void;
}

/** Adds somebody, or edits `person`. */
export function PersonDialog({ person, onClose }: Props & { person?: Person }): ReactNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const save = useAction(async (usher, values: FormData) => {
    const cinemaIds = values.has('everywhere') ? null : (values.getAll('cinemaId') as string[]);
    if (cinemaIds?.length === 0) throw new Problem('Tick a cinema that they work in.');
    const typed = {
      name: textOf(values, 'name') ?? '',
      username: textOf(values, 'username') ?? '',
      role: textOf(values, 'role') as StaffRole,
      cinemaIds,
      pin: textOf(values, 'pin'),
    };
    const password = passwordOf(values, 'password');
    if (person) {
      const input = { ...typed, password, personId: person.id, expectedRevision: person.revision };
      accepted(await usher.request(UpdatePersonDocument, { input }), {
        EDITED_MEANWHILE: 'Somebody has changed this person meanwhile. Close this, and look again.',
      });
    } else {
      const input = { ...typed, password: password ?? '', idempotencyKey };
      await perform(usher, CreatePersonDocument, input);
    }
    onClose();
  });
  const orKeep = person ? ' Leave it empty to change nothing.' : '';
  return (
    <Dialog title={person ? `Edit ${person.name}` : 'Add a person'} onClose={onClose}>
      <Form action={save} submit={person ? 'Save' : 'Add the person'}>
        <div className="fields">
          <Field label="Name" name="name" defaultValue={person?.name} required />
          <Select label="Role" name="role" defaultValue={person?.role ?? 'BOX_OFFICE'}>
            {Object.entries(ROLE_NAMES).map(([role, name]) => (
              <option key={role} value={role}>
                {name}
              </option>
            ))}
          </Select>
        </div>
        <Field
          label="Username"
          name="username"
          defaultValue={person?.username ?? ''}
          hint="Such as their email address."
          autoCapitalize="none"
          required
        />
        <Field
          label="Password"
          {...NEW_PASSWORD_INPUT}
          hint={`At least 10 characters.${orKeep}`}
          required={!person}
        />
        <Field label="PIN" {...PIN_INPUT} hint={`4 to 8 digits, to take over a till.${orKeep}`} />
        <Workplaces person={person} />
      </Form>
    </Dialog>
  );
}

function Workplaces({ person }: { person?: Person }): ReactNode {
  const { viewer, cinema, cinemas } = useStaff();
  const chosen = person ? person.cinemaIds : [cinema.id];
  return (
    <div role="group" aria-label="Works in">
      {cinemas.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={`Works in ${name}`}
          name="cinemaId"
          value={id}
          defaultChecked={chosen?.includes(id)}
        />
      ))}
      {!viewer.cinemaIds && (
        <Checkbox label="Works in every cinema" name="everywhere" defaultChecked={!chosen} />
      )}
    </div>
  );
}

export function RemovePersonDialog({ person, onClose }: Props & { person: Person }): ReactNode {
  const remove = useAction(async (usher) => {
    await perform(usher, RemovePersonDocument, { personId: person.id });
    onClose();
  });
  return (
    <Dialog title={`Remove ${person.name}?`} onClose={onClose}>
      <Form action={remove} submit="Remove" tone="danger">
        <p>
          They are signed out everywhere at once, and so is any till that they signed in. Their name
          stays in the history and the cash-up.
        </p>
      </Form>
    </Dialog>
  );
}
