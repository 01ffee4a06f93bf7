import { Component, type ReactNode } from 'react';
import { Message } from './message.tsx';

/** Without this, an error while rendering would leave a blank window. */
export class CrashBarrier extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): object {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    const reload = (
      <button className="button primary" onClick={() => location.reload()}>
        Load the page again
      </button>
    );
    return (
      <Message icon="alert" title="Something went wrong" actions={reload}>
        Any seats that you were holding or have booked are still yours.
      </Message>
    );
  }
}
