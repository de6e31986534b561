import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where Debian, Red Hat, SUSE, and then Alpine, macOS and the BSDs keep the authorities that they trust. */
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
/** In a folder, OpenSSL trusts only the files that are named by a hash. */
const HASHED_NAME = /^[\da-f]{8}\.\d+$/;

const UNTRUSTED_CODES = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;
/** pg_hba.conf's refusal, from PostgreSQL 14 and before it; Neon's; and PgBouncer's, Azure's, Render's and Supabase's. */
const TLS_DEMANDS = /no encryption|SSL off|connection is insecure|(SSL|TLS)( connection)?( is)? required/i;

/**
 * The authorities that OpenSSL, and so libpq, trusts here; Node 20 has no call for them. Undefined, which means Node's
 * own, on a system that keeps no such files.
 */
export function systemAuthorities(): Buffer[] | undefined {
  const { SSL_CERT_FILE, SSL_CERT_DIR = '' } = process.env;
  const bundle = SSL_CERT_FILE || BUNDLES.find((path) => existsSync(path));
  const hashed = SSL_CERT_DIR.split(delimiter)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).flatMap((name) => (HASHED_NAME.test(name) ? join(folder, name) : [])));
  const files = bundle ? [bundle, ...hashed] : hashed;
  return files.length > 0 ? files.map((file) => readFileSync(file)) : undefined;
}

/** pg encrypts only when asked to, and then checks the certificate. Both surprise those who come from psql or Prisma. */
export function explainTlsFailure(error: unknown): never {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (UNTRUSTED_CODES.test(code)) {
    const remedy = "Name its authority's certificate with sslrootcert=<file>, or skip the check with sslmode=no-verify";
    throw new Error(`the server's certificate is not trusted (${message}). ${remedy}`, { cause: error });
  }
  if (TLS_DEMANDS.test(message)) {
    const remedy =
      'To use TLS, put sslmode=verify-full in the URL, as in postgresql://host/database?sslmode=verify-full';
    throw new Error(`the server refused a connection without TLS (${message}). ${remedy}`, { cause: error });
  }
  throw error;
}
