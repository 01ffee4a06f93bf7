import { useEffect, useReducer, type ReactElement } from 'react';
import { formatSeconds } from '../format.ts';
import { useHold } from '../hold/use-hold.ts';
import { Icon } from '../ui/icon.tsx';
import { useWording } from '../messages.ts';

const WARN_AT_SECONDS = 60;

export interface CountdownProps {
  readonly showId: string;
}

/** The time left on the caller's hold. Near the end it warns, and offers more. */
export function Countdown({ showId }: CountdownProps): ReactElement | null {
  const { messages } = useWording();
  const { hold, deadline, extend } = useHold(showId);
  const seconds = useSecondsUntil(deadline);
  if (!hold) return null;
  const isShort = seconds <= WARN_AT_SECONDS;
  const canExtend = Date.parse(hold.expiresAt) < Date.parse(hold.extendableUntil);
  return (
    <div className="usher usher-countdown" data-short={isShort || undefined}>
      <p role="timer">
        <Icon name="clock" />
        {messages.timeLeft} <b>{formatSeconds(seconds)}</b>
      </p>
      <p role="alert" className="usher-unseen">
        {isShort && messages.timeIsShort}
      </p>
      {isShort && canExtend && (
        <button type="button" className="usher-button" onClick={extend}>
          {messages.moreTime}
        </button>
      )}
    </div>
  );
}

function useSecondsUntil(deadline: number | null): number {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const msLeft = deadline === null ? 0 : Math.max(deadline - performance.now(), 0);
  useEffect(() => {
    if (msLeft === 0) return;
    const timer = setTimeout(tick, msLeft % 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(msLeft / 1000);
}
