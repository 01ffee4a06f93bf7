import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useHold } from '../hold/use-hold.ts';
import { useLanguageAttributes, useWording } from '../messages.ts';
import { useUsher } from '../provider.tsx';
import { EntranceStore } from './entrance-store.ts';
import { Lobby } from './lobby.tsx';

const SHUT_OUT = ['NOT_ADMITTED', 'SIGN_IN_REQUIRED'];

export interface EntranceProps {
  readonly showId: string;
  /** Where a guest signs in for a show that needs an account. By default the cinema's page. */
  readonly signInUrl?: string;
  /** Drawn under the customer's place in a waiting room. */
  readonly renderWaiting?: (place: { readonly soldOut: boolean }) => ReactNode;
  readonly children?: ReactNode;
}

/**
 * Shows its children once the customer may choose seats, and until then the waiting room or the
 * sign-in link. So a crowd that is waiting loads no seat map.
 */
export function Entrance(props: EntranceProps): ReactElement {
  const { showId, signInUrl, renderWaiting, children } = props;
  const client = useUsher();
  const store = useMemo(() => new EntranceStore(client, showId), [client, showId]);
  const state = useSyncExternalStore(store.subscribe, store.get, store.getInitial);
  const { messages, locale } = useWording(state.cinema);
  const { step, cinema } = state;
  const clock = { timeStyle: 'short', timeZone: cinema?.timeZone } as const;

  return (
    <div className="usher-entrance" {...useLanguageAttributes()}>
      {/* Always rendered, or a screen reader would not announce the turn. */}
      <div className="usher" aria-live="assertive">
        {step.kind === 'inside' && step.turnEndsAt && (
          <p className="usher-turn">
            {step.isTurnOver
              ? messages.turnOverButHeld
              : messages.yourTurn(new Date(step.turnEndsAt).toLocaleTimeString(locale, clock))}
          </p>
        )}
      </div>
      {step.kind === 'inside' ? (
        <>
          <WhenShutOut showId={showId} enter={store.enter} />
          {children}
        </>
      ) : (
        <Lobby
          {...state}
          step={step.kind === 'signIn' && signInUrl ? { ...step, url: signInUrl } : step}
          enter={store.enter}
        >
          {step.kind === 'waiting' && renderWaiting?.(step.place)}
        </Lobby>
      )}
    </div>
  );
}

/** Asks for entry again if a waiting room opens, or sign-in becomes required, during a visit. */
function WhenShutOut({ showId, enter }: { showId: string; enter: () => void }): null {
  const { notice, hold } = useHold(showId);
  const refusal = !hold && notice && SHUT_OUT.includes(notice.code) ? notice : null;
  useEffect(() => {
    if (refusal) enter();
  }, [refusal, enter]);
  return null;
}
