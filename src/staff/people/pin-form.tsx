import { type ReactNode, useEffect, useState } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { accepted, useAction } from '../api.ts';
import {
  type ColleagueFragment,
  PeopleDocument,
  SignInWithPinDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Field, Select } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { Loading } from '../ui/loading.tsx';

export const PIN_INPUT = { name: 'pin', type: 'password', inputMode: 'numeric' } as const;

interface Props {
  /** Asks a manager for a short session, and not a colleague for the device. */
  readonly forApproval?: boolean;
  readonly onToken: (token: string) => void;
}

export function PinForm({ forApproval = false, onToken }: Props): ReactNode {
  const { cinema, viewer } = useStaff();
  const query = useQuery(PeopleDocument, { cinemaId: cinema.id });
  const [token, setToken] = useState<string | null>(null);
  // A new token discards the query cache, so it waits until the action has refreshed that cache.
  useEffect(() => {
    if (token) onToken(token);
  }, [token, onToken]);
  // Each try gets an empty field, since nobody can correct digits that they cannot see.
  const [tries, setTries] = useState(0);
  const signIn = useAction(async (usher, values: FormData) => {
    const personId = textOf(values, 'personId') ?? '';
    const input = { personId, pin: textOf(values, 'pin') ?? '', forApproval };
    setTries(tries + 1);
    setToken(accepted(await usher.request(SignInWithPinDocument, { input })).token);
  });
  if (!query.data) return <Loading query={query} />;

  const isOffered = ({ id, role, hasPin }: ColleagueFragment): boolean =>
    hasPin && (forApproval ? role === 'MANAGER' : id !== viewer.id);
  const people = query.data.people.filter(isOffered);
  if (people.length === 0) {
    return (
      <Notice title={forApproval ? 'No manager has a PIN yet.' : 'Nobody else has a PIN yet.'}>
        <p>A manager sets PINs under Set-up, People.</p>
      </Notice>
    );
  }
  return (
    <Form action={signIn} submit={forApproval ? 'Approve' : 'Take over'}>
      <Select label={forApproval ? 'Manager' : 'Who'} name="personId" required>
        {people.length > 1 && <option value="">Choose your name</option>}
        {people.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <Field
        key={tries}
        label="PIN"
        {...PIN_INPUT}
        required
        autoFocus={people.length === 1 || tries > 0}
      />
    </Form>
  );
}
