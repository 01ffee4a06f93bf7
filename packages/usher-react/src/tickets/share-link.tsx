import { type ReactNode, useState } from 'react';
import { Icon } from '../ui/icon.tsx';

export function ShareLink({ url }: { url: string }): ReactNode {
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome('Copied. Anyone with the link can use or cancel these tickets.');
    } catch {
      setOutcome(`Your browser won’t let us copy it. The link is ${url}`);
    }
  }

  return (
    <>
      <button type="button" className="usher-button" onClick={() => void copy()}>
        <Icon name="link" /> Copy link
      </button>
      <span className="usher-small usher-muted" role="status">
        {outcome}
      </span>
    </>
  );
}
