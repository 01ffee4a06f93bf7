import { execFileSync } from 'node:child_process';

/** A key and a certificate for loopback, in PEM, that nothing trusts until told to. */
export function selfSignedCertificate() {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=localhost ' +
    '-addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  const pem = execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  const [key, cert] = pem.split(/(?=-----BEGIN)/);
  return { key, cert };
}
