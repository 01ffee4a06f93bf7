import PQueue from 'p-queue';

/** When calls must wait, the highest goes first: finishing a sale comes before starting one. */
const PRIORITIES = { capture: 3, confirm: 2, open: 1, background: 0 };
/**
 * The longest that a call waits its turn: jobs have a time limit, and customers little patience.
 */
const LONGEST_WAIT_MS = 10_000;
/** An account may make 100 calls a second in live mode, and one endpoint 25. In test mode, both 25. */
const LIVE_ACCOUNT_TO_ENDPOINT = 4;

type Priority = keyof typeof PRIORITIES;

/** Spaces calls evenly. Stripe limits each endpoint, and all of an account's calls together. */
export class Pace {
  private readonly account: PQueue;
  private readonly endpoints = new Map<string, PQueue>();

  constructor(private readonly perSecond: { readonly endpoint: number; readonly account: number }) {
    this.account = spaced(perSecond.account);
  }

  /** Resolves when the call may be made. Rejects if its turn is too long in coming. */
  async turn(endpoint: string, priority: Priority): Promise<void> {
    const own = this.endpoints.get(endpoint) ?? spaced(this.perSecond.endpoint);
    this.endpoints.set(endpoint, own);
    const options = {
      priority: PRIORITIES[priority],
      signal: AbortSignal.timeout(LONGEST_WAIT_MS),
    };
    try {
      for (const queue of [own, this.account]) await queue.add(() => undefined, { ...options });
    } catch (cause) {
      throw new Error('More calls are waiting than STRIPE_REQUESTS_PER_SECOND allows', { cause });
    }
  }
}

export function isLiveKey(secretKey: string): boolean {
  return !/^[sr]k_test_/.test(secretKey);
}

/** The pace for an account, given the most calls a second to any one endpoint. */
export function paceFor(secretKey: string, endpoint: number): Pace {
  const account = endpoint * (isLiveKey(secretKey) ? LIVE_ACCOUNT_TO_ENDPOINT : 1);
  return new Pace({ endpoint, account });
}

function spaced(perSecond: number): PQueue {
  return new PQueue({ intervalCap: 1, interval: Math.ceil(1000 / perSecond), strict: true });
}
