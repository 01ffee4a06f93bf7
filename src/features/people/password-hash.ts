import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { unavailable } from '../../domain/service-error.ts';

interface Cost {
  readonly ln: number;
  readonly r: number;
  readonly p: number;
}

/** 32 MiB for each hash. A stored hash carries its own cost, so this can rise. */
const COST: Cost = { ln: 15, r: 8, p: 3 };
const HASH_BYTES = 32;
const MAX_WAITING = 20;
const PHC = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$(.+)\$(.+)$/;

/** Salted scrypt, in the PHC string format. */
export async function hashSecret(secret: string): Promise<string> {
  const salt = randomBytes(16);
  const parts = [salt, await derive(secret, salt, COST)].map((bytes) =>
    bytes.toString('base64').replace(/=+$/, ''),
  );
  return `$scrypt$ln=${COST.ln},r=${COST.r},p=${COST.p}$${parts.join('$')}`;
}

/** With no stored hash it takes just as long, so that its speed reveals no username. */
export async function matchesHash(secret: string, stored: string | null): Promise<boolean> {
  const [, ln, r, p, salt, hash] = PHC.exec(stored ?? '') ?? [];
  if (!salt || !hash) return hashSecret(secret).then(() => false);
  const cost = { ln: Number(ln), r: Number(r), p: Number(p) };
  const derived = await derive(secret, Buffer.from(salt, 'base64'), cost);
  return timingSafeEqual(derived, Buffer.from(hash, 'base64'));
}

let last: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** One hash runs at a time, so a flood of sign-ins cannot take the processors that sales need. */
function derive(secret: string, salt: Buffer, { ln, r, p }: Cost): Promise<Buffer> {
  if (waiting >= MAX_WAITING) throw unavailable(new Error('Too many sign-ins are waiting'));
  waiting++;
  const options = { N: 2 ** ln, r, p, maxmem: 256 * r * 2 ** ln };
  const derived = last.then(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        // Keyboards differ in how they compose an accented letter.
        scrypt(secret.normalize('NFKC'), salt, HASH_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
  last = derived.catch(() => null).finally(() => waiting--);
  return derived;
}
