import type { ReactNode } from 'react';
import { Message } from '../../ui/message.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';

export interface Retryable {
  readonly error: unknown;
  mutate(): Promise<unknown>;
}

interface Props {
  readonly query: Retryable;
  readonly as?: 'h1' | 'h2';
}

/** What to show until a query has its first answer. */
export function Pending({ query, as }: Props): ReactNode {
  const isOnline = useOnline();
  if (!isOnline) {
    return (
      <Message as={as} icon="offline" title="You’re offline">
        This page will load as soon as you’re connected again.
      </Message>
    );
  }
  if (query.error) {
    const retry = (
      <button className="button" onClick={() => void query.mutate()}>
        Try again now
      </button>
    );
    return (
      <Message as={as} icon="alert" title="We can’t reach the box office" actions={retry}>
        We’ll keep trying, and this page will load as soon as we get through.
      </Message>
    );
  }
  return <Spinner />;
}
