import type { ReactNode } from 'react';
import { Message } from '../../ui/message.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { failedWith, problemOf } from '../api.ts';

interface Props {
  readonly query: { readonly error: unknown };
  readonly as?: 'h1' | 'h2';
}

/** What to show until a query has its first answer. */
export function Loading({ query: { error }, as = 'h2' }: Props): ReactNode {
  if (failedWith(error, 'UNAVAILABLE')) {
    return (
      <Message as={as} icon="offline" title="No connection">
        This will load as soon as the server answers.
      </Message>
    );
  }
  if (error) {
    return (
      <Message as={as} icon="alert" title="This can’t be shown">
        {problemOf(error).message}
      </Message>
    );
  }
  return <Spinner />;
}
