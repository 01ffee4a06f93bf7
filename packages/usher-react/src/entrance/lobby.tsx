import type { ReactElement, ReactNode } from 'react';
import { formatMoment } from '../format.ts';
import type { PlaceFragment } from '../generated/operations.ts';
import { useWording } from '../messages.ts';
import type { EntranceState } from './entrance-store.ts';

type LobbyProps = EntranceState & { readonly enter: () => void; readonly children: ReactNode };

/** What stands in the picker's place while the customer is outside. */
export function Lobby({ step, cinema, isOffline, enter, children }: LobbyProps): ReactElement {
  const { messages } = useWording();
  if (step.kind === 'asking') {
    return (
      <div className="usher usher-placeholder" data-waiting role="status">
        {isOffline ? messages.offline : messages.loading}
      </div>
    );
  }
  return (
    <div className="usher usher-placeholder usher-lobby" data-step={step.kind}>
      {step.kind === 'waiting' && <Queue place={step.place} cinema={cinema} />}
      {step.kind === 'turnOver' && (
        <>
          <h2>{messages.turnOver}</h2>
          <button type="button" className="usher-button usher-primary" onClick={enter}>
            {messages.joinAgain}
          </button>
        </>
      )}
      {step.kind === 'signIn' && (
        <>
          <h2>{messages.signInRequired}</h2>
          {step.url ? (
            <a className="usher-button usher-primary" href={step.url} target="_top">
              {messages.signIn}
            </a>
          ) : (
            <p>{messages.noSignInPage}</p>
          )}
        </>
      )}
      {children}
      <p role="status">{isOffline && messages.offline}</p>
    </div>
  );
}

/** The position changes too often to be read aloud, so only the heading and the estimate are. */
function Queue({
  place,
  cinema,
}: Pick<EntranceState, 'cinema'> & { place: PlaceFragment }): ReactElement {
  const { messages, locale } = useWording(cinema);
  const { position, estimatedWaitSeconds: seconds, salesOpenAt, soldOut } = place;
  const opensAt = salesOpenAt && formatMoment(salesOpenAt, cinema?.timeZone ?? 'UTC', locale);
  const estimate =
    seconds === null ? messages.queuePaused : messages.queueWait(Math.ceil(seconds / 60));
  return (
    <>
      <h2 aria-live="assertive">{soldOut ? messages.queueSoldOut : messages.inQueue}</h2>
      {!opensAt && (
        <p className="usher-position">
          {messages.queuePosition} <b>{position?.toLocaleString(locale)}</b>
        </p>
      )}
      <p aria-live="polite" className="usher-estimate">
        {soldOut ? messages.queueReturns : opensAt ? messages.queueDraw(opensAt) : estimate}
      </p>
      <p>{messages.queueHelp}</p>
    </>
  );
}
