import type { ReactNode } from 'react';
import { Message } from './message.tsx';
import { Spinner } from './spinner.tsx';
import { useOnline } from './use-online.ts';

interface Props {
  readonly error: unknown;
  readonly retry: () => Promise<unknown>;
  readonly as?: 'h1' | 'h2';
}

/** What to show until a query has its first answer. */
export function Pending({ error, retry, as }: Props): ReactNode {
  const isOnline = useOnline();
  if (!isOnline) {
    return (
      <Message as={as} icon="offline" title="You’re offline">
        This page will load as soon as you’re connected again.
      </Message>
    );
  }
  if (error) {
    const button = (
      <button type="button" className="usher-button" onClick={() => void retry()}>
        Try again now
      </button>
    );
    return (
      <Message as={as} icon="alert" title="We can’t reach the box office" actions={button}>
        We’ll keep trying, and this page will load as soon as we get through.
      </Message>
    );
  }
  return <Spinner />;
}
