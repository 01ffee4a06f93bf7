import { type ReactNode, useState } from 'react';
import { Icon } from '../ui/icon.tsx';
import { useWording } from '../messages.ts';

export function ShareLink({ url }: { url: string }): ReactNode {
  const { messages } = useWording();
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome(messages.copied);
    } catch {
      setOutcome(messages.cannotCopy({ url }));
    }
  }

  return (
    <>
      <button type="button" className="usher-button" onClick={() => void copy()}>
        <Icon name="link" /> {messages.copyLink}
      </button>
      <span className="usher-small usher-muted" role="status">
        {outcome}
      </span>
    </>
  );
}
