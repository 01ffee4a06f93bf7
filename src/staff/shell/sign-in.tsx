import { type ReactNode, useState } from 'react';
import { UsherProvider } from 'usher-react';
import logo from '../../ui/icon.svg?no-inline';
import { Notice } from '../../ui/notice.tsx';
import { accepted, failedWith, GRAPHQL_URL, Problem, useAction } from '../api.ts';
import { SessionDocument, SignInWithPasswordDocument } from '../generated/operations.ts';
import { passwordOf } from '../people/password.ts';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { useTitle } from '../ui/page.tsx';
import { may } from './staff.ts';

/** A key with any other character could not even be sent in a header. */
const PRINTABLE_ASCII = /^[ -~]+$/;

/** Without a source of tokens, the client would sign in as a guest before any mutation. */
const noToken = (): string => '';

const ENDED = {
  key: 'Your key no longer works. Ask for another.',
  session: 'You have been signed out.',
};

interface Props {
  /** What has just stopped working, if anything. */
  readonly ended: keyof typeof ENDED | null;
  readonly onSignIn: (key: string) => void;
}

export function SignIn({ ended, onSignIn }: Props): ReactNode {
  const [key, setKey] = useState('');
  useTitle('Staff sign-in');
  return (
    <main className="sign-in">
      <div className="card stack">
        <img src={logo} alt="" width={48} height={48} />
        <h1>Staff sign-in</h1>
        {ended && <Notice tone="warning" title={ENDED[ended]} />}
        <UsherProvider url={GRAPHQL_URL} token={noToken}>
          <PasswordForm onSignIn={onSignIn} />
        </UsherProvider>
        <hr />
        <UsherProvider url={GRAPHQL_URL} token={key}>
          <KeyForm typed={key} onType={setKey} onSignIn={() => onSignIn(key)} />
        </UsherProvider>
      </div>
    </main>
  );
}

function PasswordForm({ onSignIn }: Pick<Props, 'onSignIn'>): ReactNode {
  const signIn = useAction(async (usher, values: FormData) => {
    const username = textOf(values, 'username') ?? '';
    const input = { username, password: passwordOf(values, 'password') ?? '' };
    onSignIn(accepted(await usher.request(SignInWithPasswordDocument, { input })).token);
  });
  return (
    <Form action={signIn} submit="Sign in">
      <Field
        label="Username"
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        required
        autoFocus
      />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete="current-password"
        hint="This device stays signed in for 30 days."
        required
      />
    </Form>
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
    <Form action={signIn} submit="Use the key" tone="plain">
      <Field
        label="Your key"
        name="key"
        type="password"
        hint="In place of a username and password."
        required
        onChange={(event) => onType(event.target.value.trim())}
      />
    </Form>
  );
}
