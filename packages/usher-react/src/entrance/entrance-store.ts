import type { UsherClient } from '../client/client.ts';
import { persist } from '../client/retry.ts';
import {
  ActiveHoldsDocument,
  JoinWaitingRoomDocument,
  OwnPlaceDocument,
  ShowEntranceDocument,
  type PlaceFragment,
} from '../generated/operations.ts';
import type { Show } from '../seats/plan.ts';
import { Store } from '../store.ts';

export type Step =
  | { readonly kind: 'asking' }
  | { readonly kind: 'waiting'; readonly place: PlaceFragment }
  /** `turnEndsAt` is null where there is no waiting room. */
  | { readonly kind: 'inside'; readonly turnEndsAt: string | null; readonly isTurnOver: boolean }
  | { readonly kind: 'turnOver' }
  | { readonly kind: 'signIn'; readonly url: string | null };

export interface EntranceState {
  readonly step: Step;
  readonly cinema: Show['cinema'] | null;
  readonly isOffline: boolean;
}

const INSIDE: Step = { kind: 'inside', turnEndsAt: null, isTurnOver: false };

/** A customer's way in to a show: its sign-in rule, and its waiting room. */
export class EntranceStore extends Store<EntranceState> {
  #attempt = new AbortController();

  constructor(
    private readonly client: UsherClient,
    private readonly showId: string,
  ) {
    super({ step: { kind: 'asking' }, cinema: null, isOffline: false });
  }

  /** Asks afresh, and joins the waiting room if there is one. An existing place is kept. */
  readonly enter = (): void => {
    this.#attempt.abort();
    const { signal } = (this.#attempt = new AbortController());
    const onFailure = (): void => this.set({ isOffline: true });
    void persist(() => this.#ask(), signal, onFailure)
      // On an error, show the picker: the server still enforces entry, and the picker explains.
      .catch(() => ({ step: INSIDE }))
      .then((answer) => {
        if (signal.aborted) return;
        this.set({ ...answer, isOffline: false });
        const { step } = answer;
        const hasPlace = step.kind === 'waiting' || (step.kind === 'inside' && step.turnEndsAt);
        if (hasPlace) this.#follow(signal);
      });
  };

  protected start(signal: AbortSignal): void {
    this.enter();
    signal.addEventListener('abort', () => this.#attempt.abort());
  }

  async #ask(): Promise<Omit<EntranceState, 'isOffline'>> {
    const { client, showId } = this;
    const { show } = await client.request(ShowEntranceDocument, { showId });
    const cinema = show?.cinema ?? null;
    if (!show?.waitingRoom && !show?.rules.requireSignIn) return { cinema, step: INSIDE };

    const { result } = await client.request(JoinWaitingRoomDocument, { showId });
    const step: Step =
      'status' in result
        ? stepOf(result)
        : 'signInUrl' in result
          ? { kind: 'signIn', url: result.signInUrl }
          : INSIDE;
    if (step.kind === 'inside') return { cinema, step };

    // Seats held before a waiting room or a sign-in rule began can still be paid for.
    const { myHolds } = await client.request(ActiveHoldsDocument, { showId });
    return { cinema, step: myHolds.nodes.length > 0 ? INSIDE : step };
  }

  /** Subscribes to the customer's place. The open stream also marks them as present. */
  #follow(signal: AbortSignal): void {
    const stop = this.client.subscribe(
      OwnPlaceDocument,
      { showId: this.showId },
      {
        next: ({ place }) => {
          // Sales have closed, or the device slept until its place was forgotten.
          if (place.status === 'ENDED' && this.state.step.kind === 'waiting') this.enter();
          else this.set({ step: stepOf(place), isOffline: false });
        },
        interrupted: () => this.set({ isOffline: true }),
        error: () => this.set({ step: INSIDE, isOffline: false }),
      },
    );
    signal.addEventListener('abort', stop);
  }
}

function stepOf(place: PlaceFragment): Step {
  switch (place.status) {
    case 'WAITING':
      return { kind: 'waiting', place };
    case 'ADMITTED':
      return { kind: 'inside', turnEndsAt: place.turnEndsAt, isTurnOver: place.isTurnOver };
    case 'ENDED':
      return { kind: 'turnOver' };
  }
}
