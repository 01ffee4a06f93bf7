import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { Glyph } from '../ui/glyph.tsx';
import { watchForCodes } from './watch-for-codes.ts';

export function Camera({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const [state, setState] = useState<'off' | 'on' | 'failed'>('off');
  if (state === 'on') {
    return (
      <div className="camera">
        <Viewfinder onCode={onCode} onFailure={() => setState('failed')} />
        <button className="button compact" onClick={() => setState('off')}>
          Stop the camera
        </button>
      </div>
    );
  }
  return (
    <>
      {state === 'failed' && (
        <Notice tone="warning" title="The camera didn’t start">
          <p>
            {isSecureContext
              ? 'Allow this site to use it, and close any other app that does.'
              : 'Browsers allow it only at an https:// address.'}{' '}
            You can still type the code.
          </p>
        </Notice>
      )}
      <button className="button primary" onClick={() => setState('on')}>
        <Glyph name="camera" /> Scan with the camera
      </button>
    </>
  );
}

function Viewfinder(props: { onCode: (code: string) => void; onFailure: () => void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const onCode = useEffectEvent(props.onCode);
  const onFailure = useEffectEvent(props.onFailure);
  useEffect(() => {
    if (!video.current) return;
    const watching = new AbortController();
    watchForCodes(video.current, onCode, watching.signal).catch(() => {
      if (!watching.signal.aborted) onFailure();
    });
    return () => watching.abort();
  }, []);
  return <video ref={video} muted playsInline aria-hidden />;
}
