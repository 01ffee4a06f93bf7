import { resolve } from 'node:path';
import { z } from 'zod';
import type { OidcClient } from '../features/access/oidc-client.ts';
import { emailAddress } from '../features/common/email.ts';
import { SetupError } from '../domain/setup-error.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MAKE_A_SECRET = 'Make one with: openssl rand -hex 32';

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}.`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

/**
 * Makes sslmode `verify-full`. node-postgres treats these modes so, but warns that this will end.
 */
function withVerifiedTls(given: string): string {
  const url = new URL(given);
  const mode = url.searchParams.get('sslmode') ?? '';
  if (!['prefer', 'require', 'verify-ca'].includes(mode)) return given;
  if (url.searchParams.has('uselibpqcompat')) return given;
  url.searchParams.set('sslmode', 'verify-full');
  return url.href;
}

const onOrOff = z.stringbool({ error: 'must be on or off.' });
const secret = z.string().min(16, `must have at least 16 characters. ${MAKE_A_SECRET}`);
const bearerKey = secret.regex(
  /^[!-~]*$/,
  'travels in a header, so it must be ASCII with no spaces.',
);
const postgresUrl = z
  .url({
    protocol: /^postgres(ql)?$/,
    error: 'must look like postgresql://user:password@host:5432/database.',
    abort: true,
  })
  .refine(
    // Prisma would migrate that schema, while pg would query the default one.
    (url) => (new URL(url).searchParams.get('schema') ?? 'public') === 'public',
    'cannot choose a schema. Give Usher a database of its own.',
  )
  .transform(withVerifiedTls);
const webAddress = z
  .url({ protocol: /^https?$/, error: 'must look like https://tickets.example.com.' })
  .transform((url) => url.replace(/\/+$/, ''));
const origins = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .refine(
    (list) => list.every((url) => /^https?:\/\/[^/?#*@]+\/?$/i.test(url) && URL.canParse(url)),
    'must look like https://www.example.com,http://localhost:5173, with no path and no *.',
  )
  .transform((list) => list.map((url) => new URL(url).origin));
const addressRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const addressRanges = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .refine(
    (list) => list.every((item) => addressRange.safeParse(item).success),
    'must look like 127.0.0.1,10.0.0.0/8: addresses or ranges, and no names.',
  );

/**
 * Each setting has a row in docs/settings.md. Errors never quote a value, which may be a secret.
 */
export const settingsSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(4000),
  HOST: z.string().optional(),
  USHER_PUBLIC_URL: webAddress.optional(),
  USHER_ALLOWED_ORIGINS: origins.default([]),
  DATABASE_URL: postgresUrl.optional(),
  DATABASE_DIRECT_URL: postgresUrl.optional(),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, error: 'must look like redis://host:6379.' })
    .optional(),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: 'must look like smtps://user:password@host:465.',
    })
    .optional(),
  USHER_MAIL_FROM: emailAddress('must look like tickets@example.com.').optional(),
  USHER_WEBHOOK_ALLOWED_ADDRESSES: addressRanges.default([]),
  USHER_RATE_LIMIT: onOrOff.default(true),
  USHER_TRUSTED_PROXIES: addressRanges
    .refine((list) => !list.some((range) => range.endsWith('/0')), 'cannot be everybody.')
    .default([]),
  USHER_HELD_SEATS_PER_ADDRESS: wholeNumber(1, 5000).default(60),
  USHER_WORKERS: z
    .union([z.literal('auto'), wholeNumber(1, 64)], 'must be auto, or a whole number from 1 to 64.')
    .default(1),
  USHER_POOL_SIZE: wholeNumber(2, 500).default(15),
  USHER_DATABASE_TIMEOUT_SECONDS: wholeNumber(1, 3600).default(30),
  USHER_DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault('.usher'),
  USHER_DEMO: onOrOff.default(true),
  USHER_SECRET: secret.optional(),
  USHER_OPERATOR_KEY: bearerKey.optional(),
  USHER_METRICS_KEY: bearerKey.optional(),
  USHER_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: 'must look like https://id.example.com.' })
    .optional(),
  USHER_OIDC_AUDIENCE: z.string().optional(),
  USHER_OIDC_CLIENT_ID: z.string().optional(),
  USHER_OIDC_CLIENT_SECRET: z.string().optional(),
  USHER_PAYMENTS: z.enum(['stripe', 'sandbox'], 'must be stripe or sandbox.').optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_\w+$/, 'must begin with sk_ or rk_.')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_\S+$/, 'must begin with whsec_.')
    .optional(),
  STRIPE_REQUESTS_PER_SECOND: wholeNumber(1, 1000).default(23),
  STRIPE_API_URL: webAddress.default('https://api.stripe.com'),
  USHER_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`).default('info'),
});

export type Settings = Readonly<z.output<typeof settingsSchema>>;

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  // Compose files and shells write "not set" as an empty value.
  const given = Object.entries(env)
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(given));
  if (!error) return data;
  const problems = error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`);
  throw new SetupError([...new Set(problems)].join(' '));
}

/** Nodes on one database must share their secrets, so none can make up its own. */
export function sharedSecrets(settings: Settings): { secret: string; operatorKey: string } {
  const { USHER_SECRET: secret, USHER_OPERATOR_KEY: operatorKey } = settings;
  if (secret && operatorKey) return { secret, operatorKey };
  const missing = (['USHER_SECRET', 'USHER_OPERATOR_KEY'] as const).filter((key) => !settings[key]);
  throw new SetupError(`With DATABASE_URL, also set ${missing.join(' and ')}. ${MAKE_A_SECRET}`);
}

export function oidcClient(settings: Settings): OidcClient | null {
  const { USHER_OIDC_ISSUER: issuer, USHER_OIDC_CLIENT_ID: id } = settings;
  if (!id) return null;
  if (!issuer) throw new SetupError('USHER_OIDC_CLIENT_ID needs USHER_OIDC_ISSUER.');
  return { issuer, id, secret: settings.USHER_OIDC_CLIENT_SECRET };
}

export function oidcIssuer(settings: Settings): { issuer: string; audience: string } | null {
  const { USHER_OIDC_ISSUER: issuer, USHER_OIDC_AUDIENCE: audience } = settings;
  if (issuer && audience) return { issuer, audience };
  if (!issuer && !audience) return null;
  throw new SetupError('Set both USHER_OIDC_ISSUER and USHER_OIDC_AUDIENCE, or neither.');
}
