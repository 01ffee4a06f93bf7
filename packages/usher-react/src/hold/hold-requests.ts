import type { Reader, UsherClient } from '../client/client.ts';
import type { Credentials } from '../client/credentials.ts';
import { newIdempotencyKey } from '../client/retry.ts';
import { Saved } from '../client/saved.ts';
import type { Unlock } from '../codes/unlock.ts';
import * as operations from '../generated/operations.ts';
import { applyChange, type Change } from './change.ts';
import { isRefusal, labelsOf, type Hold, type Refusal, type SeatWish } from './hold.ts';
import { OtherTabs } from './other-tabs.ts';

/** A request that is safe to repeat: its idempotency key is already chosen. */
export type Attempt = () => Promise<Hold | Refusal | null>;

/** Turns what a customer wants into the API's operations on one show's hold. */
export class HoldRequests {
  readonly otherTabs: OtherTabs;
  readonly #lastHoldId: Saved;

  constructor(
    private readonly client: UsherClient,
    private readonly credentials: Credentials,
    readonly showId: string,
    private readonly reader: Reader,
  ) {
    this.otherTabs = new OtherTabs(showId);
    this.#lastHoldId = new Saved(`usher:hold:${showId}`, 'sessionStorage');
  }

  /** The known hold as it is now, or else one from before a reload or from another tab. */
  read(known: Hold | null): Attempt {
    const { request } = this.client;
    return async () => {
      if (known) return (await request(operations.HoldByIdDocument, { holdId: known.id })).hold;
      if (!(await this.credentials.current())) return null;
      const { myHolds } = await request(operations.ActiveHoldsDocument, { showId: this.showId });
      // Several tills, or tabs, may share a key, and must not take over each other's sales.
      const lastId = this.#lastHoldId.read();
      const changeable = myHolds.nodes.filter(({ exchange }) => !exchange);
      return changeable.find(({ id, channel }) => channel !== 'TILL' || id === lastId) ?? null;
    };
  }

  change(hold: Hold | null, change: Change, code?: string): Attempt {
    const { request } = this.client;
    const seats = applyChange(labelsOf(hold?.seats), change);
    if (seats.length === 0) return hold ? this.#release(hold) : () => Promise.resolve(null);
    const options = {
      ticketTypes: change.ticketTypes.filter(({ seat }) => seats.includes(seat)),
      draft: true,
      idempotencyKey: newIdempotencyKey(),
    };
    if (!hold) {
      const input = { ...this.#newHold(), seats, code, ...options };
      return this.#attempt(() => request(operations.HoldSeatsDocument, { input }));
    }
    const input = { holdId: hold.id, add: [...change.add], remove: [...change.remove], ...options };
    return this.#attempt(() => request(operations.ChangeHoldDocument, { input }));
  }

  holdBest(hold: Hold | null, wish: SeatWish, code?: string): Attempt {
    const { request } = this.client;
    const idempotencyKey = newIdempotencyKey();
    if (!hold) {
      const input = { ...this.#newHold(), ...wish, code, idempotencyKey };
      return this.#attempt(() => request(operations.HoldBestSeatsDocument, { input }));
    }
    const input = { holdId: hold.id, best: wish, idempotencyKey };
    return this.#attempt(() => request(operations.ChangeHoldDocument, { input }));
  }

  /** Whether the party would fit if it sat apart. False if that cannot be learnt. */
  async fitsApart(hold: Hold | null, wish: SeatWish): Promise<boolean> {
    const variables = { showId: this.showId, holdId: hold?.id, ...wish };
    const answer = await this.client
      .request(operations.SeatsApartDocument, variables)
      .catch(() => null);
    return Boolean(answer?.show?.bestSeats.length);
  }

  extend({ id }: Hold): Attempt {
    const input = { holdId: id, idempotencyKey: newIdempotencyKey() };
    return this.#attempt(() => this.client.request(operations.ExtendHoldDocument, { input }));
  }

  /** A hold keeps its customer's language, so its mail is right whichever checkout it goes to. */
  #newHold(): { showId: string; contact?: { language: string } } {
    const language = this.reader();
    return { showId: this.showId, ...(language && { contact: { language } }) };
  }

  applyCode({ id: holdId }: Hold, code: string): Attempt {
    return this.#attempt(() => this.client.request(operations.ApplyCodeDocument, { holdId, code }));
  }

  removeCode({ id: holdId }: Hold): Attempt {
    return this.#attempt(() => this.client.request(operations.RemoveCodeDocument, { holdId }));
  }

  removeGiftCard({ id: holdId }: Hold, giftCardId: string): Attempt {
    const operation = operations.RemoveGiftCardDocument;
    return this.#attempt(() => this.client.request(operation, { holdId, giftCardId }));
  }

  async checkCode(code: string): Promise<Unlock | Refusal> {
    const { showId, client } = this;
    return (await client.request(operations.CheckCodeDocument, { showId, code })).result;
  }

  #release({ id }: Hold): Attempt {
    return this.#attempt(() => this.client.request(operations.ReleaseHoldDocument, { holdId: id }));
  }

  #attempt(send: () => Promise<{ result: Hold | Refusal }>): Attempt {
    return async () => {
      const { result } = await send();
      if (isRefusal(result)) return result;
      this.#lastHoldId.write(result.id);
      this.otherTabs.tell();
      return result;
    };
  }
}
