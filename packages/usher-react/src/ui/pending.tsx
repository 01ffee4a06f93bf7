import type { ReactNode } from 'react';
import { setupFault } from '../client/usher-error.ts';
import { useWording } from '../messages.ts';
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
  const { messages } = useWording();
  const isOnline = useOnline();
  if (!isOnline) {
    return (
      <Message as={as} icon="offline" title={messages.youAreOffline}>
        {messages.youAreOfflineHelp}
      </Message>
    );
  }
  if (error) {
    const button = (
      <button type="button" className="usher-button" onClick={() => void retry()}>
        {messages.tryAgain}
      </button>
    );
    return (
      <Message as={as} icon="alert" title={messages.unreachable} actions={button}>
        {setupFault(error) ?? messages.unreachableHelp}
      </Message>
    );
  }
  return <Spinner />;
}
