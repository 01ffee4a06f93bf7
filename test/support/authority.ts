import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchDirectory } from './databases.ts';

/** A new private authority, and the certificate that it gives to 127.0.0.1. */
export async function createAuthority(name: string) {
  const cwd = await scratchDirectory();
  const issue = (file: string, subject: string, more = '') =>
    promisify(execFile)(
      'openssl',
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${subject}
       -keyout ${file}.key -out ${file}.pem ${more}`
        .trim()
        .split(/\s+/),
      { cwd },
    );
  await issue('ca', name);
  await issue('server', 'database', '-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1');
  const read = (file: string) => readFile(join(cwd, file), 'utf8');
  return {
    path: join(cwd, 'ca.pem'),
    pem: await read('ca.pem'),
    server: { cert: await read('server.pem'), key: await read('server.key') },
  };
}
