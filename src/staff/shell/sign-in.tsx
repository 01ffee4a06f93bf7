import { type ReactNode, useState } from 'react';
import { UsherProvider } from 'usher-react';
import logo from '../../ui/icon.svg?no-inline';
import { Notice } from '../../ui/notice.tsx';
import { failedWith, Problem, useAction } from '../api.ts';
import { SessionDocument } from '../generated/operations.ts';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { useTitle } from '../ui/page.tsx';
import { may } from './staff.ts';

/** A key with any other character could not even be sent in a header. */
const PRINTABLE_ASCII = /^[ -~]+$/;

interface Props {
  readonly url: string;
  readonly wasRevoked: boolean;
  readonly onSignIn: (key: string) => void;
}

export function SignIn({ url, wasRevoked, onSignIn }: Props): ReactNode {
  const [key, setKey] = useState('');
  useTitle('Staff sign-in');
  return (
    <main className="sign-in">
      <div className="card stack">
        <img src={logo} alt="" width={48} height={48} />
        <h1>Staff sign-in</h1>
        {wasRevoked && <Notice tone="warning" title="Your key no longer works. Ask for another." />}
        <UsherProvider url={url} token={key}>
          <KeyForm typed={key} onType={setKey} onSignIn={() => onSignIn(key)} />
        </UsherProvider>
      </div>
    </main>
  );
}

interface KeyFormProps {
  readonly typed: string;
  readonly onType: (key: string) => void;
  readonly onSignIn: () => void;
}

function KeyForm({ typed, onType, onSignIn }: KeyFormProps): ReactNode {
  const signIn = useAction(async (usher) => {
    const unknown = new Problem('That key isn’t known here, or has been revoked.', 'key');
    if (!PRINTABLE_ASCII.test(typed)) throw unknown;
    const { viewer } = await usher.request(SessionDocument).catch((error: unknown) => {
      throw failedWith(error, 'UNAUTHENTICATED') ? unknown : error;
    });
    if (!viewer || !may(viewer, 'admit')) throw new Problem('That isn’t a staff key.', 'key');
    onSignIn();
  });
  return (
    <Form action={signIn} submit="Sign in">
      <Field
        label="Your key"
        name="key"
        type="password"
        autoComplete="current-password"
        hint="This device stays signed in until you sign out."
        required
        autoFocus
        onChange={(event) => onType(event.target.value.trim())}
      />
    </Form>
  );
}
