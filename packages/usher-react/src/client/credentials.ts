import {
  AdoptGuestDocument,
  RenewTokenDocument,
  SignInAsGuestDocument,
} from '../generated/operations.ts';
import { post } from './post.ts';
import { isTransient } from './retry.ts';
import { Saved } from './saved.ts';
import { hasCode } from './usher-error.ts';

const RENEW_AFTER_MS = 24 * 60 * 60 * 1000;

type MaybeToken = string | null | undefined;

/** Gives the signed-in customer's token, or nothing for a guest. */
export type TokenSource = () => MaybeToken | Promise<MaybeToken>;

export interface Credentials {
  /** Undefined for a visitor who has not needed a token yet. */
  current(): Promise<string | undefined>;
  /** A token to try in place of one that is missing or was rejected. */
  replace(rejected: string | undefined): Promise<string>;
}

/** The host app's token. Before its first use it takes over what the visitor has as a guest. */
export function hostCredentials(source: TokenSource, guest: GuestCredentials): Credentials {
  let handingOver: Promise<void> | undefined;

  async function handOver(token: string): Promise<void> {
    try {
      await guest.handOverTo(token);
    } catch (error) {
      // FORBIDDEN means an API key or a hand-off's token, which can never adopt a guest. Other failures get another try.
      if (!hasCode(error, 'FORBIDDEN')) handingOver = undefined;
      // Going on without the guest's hold would show their own seats as taken.
      if (isTransient(error)) throw error;
    }
  }

  async function ask(): Promise<string | undefined> {
    const token = await source();
    if (!token) return undefined;
    await (handingOver ??= handOver(token));
    return token;
  }

  return {
    current: async () => (await ask()) ?? guest.current(),
    replace: async (rejected) => (await ask()) ?? guest.replace(rejected),
  };
}

/** One guest for all of a browser's tabs, who is signed in only when an operation needs it. */
export class GuestCredentials implements Credentials {
  private static readonly byUrl = new Map<string, GuestCredentials>();
  readonly #saved: Saved;
  #fetching: Promise<string> | undefined;

  /** A page's providers share the guest, or two that start together would sign in twice. */
  static at(url: string): GuestCredentials {
    const guest = this.byUrl.get(url) ?? new GuestCredentials(url);
    this.byUrl.set(url, guest);
    return guest;
  }

  private constructor(private readonly url: string) {
    this.#saved = new Saved(`usher:guest:${url}`);
  }

  async current(): Promise<string | undefined> {
    const [token, savedAt] = this.#read();
    // Renew by the token's age, since a device with a wrong clock would misjudge its expiry.
    if (!token || Math.abs(Date.now() - Number(savedAt)) < RENEW_AFTER_MS) return token;
    return this.#fetch(RenewTokenDocument, token).catch(() => token);
  }

  async replace(rejected: string | undefined): Promise<string> {
    const [token] = this.#read();
    return token && token !== rejected ? token : this.#fetch(SignInAsGuestDocument);
  }

  /** Hands the guest's sales to an account and forgets the guest, even if its token had expired. */
  async handOverTo(accountToken: string): Promise<void> {
    const [guestToken] = this.#read();
    if (!guestToken) return;
    await post(this.url, accountToken, AdoptGuestDocument, { guestToken });
    this.#saved.forget();
  }

  #read(): string[] {
    return this.#saved.read()?.split(' ') ?? [];
  }

  /** Concurrent callers share one request, since two sign-ins would make two customers. */
  #fetch(
    document: typeof SignInAsGuestDocument | typeof RenewTokenDocument,
    token?: string,
  ): Promise<string> {
    return (this.#fetching ??= post(this.url, token, document)
      .then(({ guest }) => {
        this.#saved.write(`${guest.token} ${Date.now()}`);
        return guest.token;
      })
      .finally(() => (this.#fetching = undefined)));
  }
}
