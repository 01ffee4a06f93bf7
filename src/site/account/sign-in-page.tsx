import { type ReactNode, useEffect, useState } from 'react';
import { type UsherClient, useUsher } from 'usher-react';
import { navigate } from 'wouter/use-browser-location';
import { Message } from '../../ui/message.tsx';
import { Saved } from '../../ui/saved.ts';
import { Spinner } from '../../ui/spinner.tsx';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import { FinishSignInDocument, StartSignInDocument } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';
import { signInPath } from '../paths.ts';
import { signIn } from './tokens.ts';

const verifier = new Saved('usher-site:sign-in-verifier', 'sessionStorage');
const wayBack = new Saved('usher-site:sign-in-return', 'sessionStorage');

/** Leaves for the cinema's provider or, on the way back, takes its answer. */
export function SignInPage({ step }: { step: 'start' | 'finish' }): ReactNode {
  const messages = useSiteMessages();
  const usher = useUsher();
  const [hasFailed, setFailed] = useState(false);
  usePage(messages.signIn, useCinemas().usual);
  useEffect(() => {
    (step === 'start' ? start : finish)(usher).catch(() => setFailed(true));
    // Not again for a new client: signing in makes one, and a code works only once.
  }, [step]);

  if (!hasFailed) return <Spinner />;
  const retry = (
    <a className="button primary" href={signInPath(wayBack.read() ?? '/')}>
      {messages.signIn}
    </a>
  );
  return (
    <Message icon="alert" title={messages.signInFailed} actions={retry}>
      {messages.signInFailedHelp}
    </Message>
  );
}

async function start({ request }: UsherClient): Promise<void> {
  const path = new URLSearchParams(location.search).get('then') ?? '';
  wayBack.write(/^(\/[\w-]+)+$/.test(path) ? path : '/');
  const { attempt } = await request(StartSignInDocument);
  if (!attempt) throw new Error('No sign-in is offered.');
  verifier.write(attempt.verifier);
  location.replace(attempt.url);
}

async function finish({ request }: UsherClient): Promise<void> {
  const input = { query: location.search, verifier: verifier.read() ?? '' };
  const { result } = await request(FinishSignInDocument, { input });
  if ('message' in result) throw new Error(result.message);
  verifier.forget();
  signIn(result.token);
  navigate(wayBack.read() ?? '/', { replace: true });
}
