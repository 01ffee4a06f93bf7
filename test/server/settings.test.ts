import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, settingsSchema } from '../../src/server/settings.ts';

test('no setting is required', () => {
  expect(readSettings({})).toMatchObject({
    PORT: 4000,
    USHER_DATA_DIR: resolve('.usher'),
    USHER_DEMO: true,
  });
});

test('an empty setting counts as not set', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toEqual(readSettings({}));
});

test('stray spaces, capitals and a closing slash are forgiven', () => {
  const env = { PORT: '80\r', USHER_DEMO: 'OFF', USHER_PUBLIC_URL: ' https://a.example/ ' };
  expect(readSettings(env)).toMatchObject({
    PORT: 80,
    USHER_DEMO: false,
    USHER_PUBLIC_URL: 'https://a.example',
  });
});

test.each([
  ['PORT', 'http', 'must be a whole number from 0 to 65535'],
  ['PORT', '70000', 'must be a whole number from 0 to 65535'],
  ['DATABASE_URL', 'mysql://root:hunter2@db/usher', 'must look like postgresql://'],
  ['DATABASE_URL', 'postgresql://root:hun/ter@db/usher', 'must look like postgresql://'],
  ['DATABASE_URL', 'postgresql://db/usher?schema=cinema', 'cannot choose a schema'],
  ['USHER_PUBLIC_URL', 'localhost:4000', 'must look like https://'],
  ['USHER_DEMO', 'maybe', 'must be on or off'],
  ['USHER_SECRET', 'hunter2', 'must have at least 16 characters'],
  ['USHER_OPERATOR_KEY', 'correct horse battery', 'travels in a header'],
  ['USHER_LOG_LEVEL', 'loud', 'must be one of debug, info'],
])('%s=%s is refused by name, and its value is not repeated', (name, value, advice) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} ${advice}`);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test('every wrong setting is named at once', () => {
  expect(() => readSettings({ PORT: 'x', USHER_DEMO: 'x' })).toThrow(/^PORT .* USHER_DEMO .*$/);
});

test('every setting has a row in the docs', () => {
  const docs = readFileSync('docs/settings.md', 'utf8');
  const names = Object.keys(settingsSchema.shape);
  expect(names.filter((name) => !docs.includes(`| \`${name}\``))).toEqual([]);
});

test('Compose gives every node the whole of .env, and overrules only its address', () => {
  const compose = readFileSync('docker-compose.yml', 'utf8');
  expect(compose.match(/^ +env_file: \.env$/gm)?.length).toBe(compose.match(/build: \./g).length);
  const overruled = Object.keys(settingsSchema.shape).filter((name) =>
    new RegExp(`^ +${name}: (?!\\$\\{${name}:)`, 'm').test(compose),
  );
  expect(overruled).toEqual(['PORT', 'HOST']);
});
