import { Component, type ReactNode } from 'react';
import { Message } from './message.tsx';
import { useWording } from './wording.ts';

/** Without this, an error while rendering would leave a blank window. */
export class CrashBarrier extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): object {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? <Crashed /> : this.props.children;
  }
}

function Crashed(): ReactNode {
  const { messages } = useWording();
  const reload = (
    <button className="button primary usher-button usher-primary" onClick={() => location.reload()}>
      {messages.reload}
    </button>
  );
  return (
    <Message icon="alert" title={messages.crashed} actions={reload}>
      {messages.crashedHelp}
    </Message>
  );
}
