// Who an HTTP caller is: the holder of the server's own token, or the subject of an issuer's JWT.

import { createHash, timingSafeEqual } from 'node:crypto';
import { type AuthInfo, OAuthError, OAuthErrorCode, type OAuthTokenVerifier } from '@modelcontextprotocol/server';
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { LedgerError, messageOf } from '../errors.js';
import type { Log } from '../runner/records.js';
import { badSettings, type Settings } from '../runner/settings.js';

const DISCOVERY_TIMEOUT_MS = 5000;
const CLOCK_TOLERANCE_SECONDS = 5;

export interface Credentials {
  token: string | undefined;
  oauth: { issuer: string; audience?: string | undefined; jwks_uri?: string | undefined } | undefined;
}

/** Throws if there is no way to authenticate anyone. */
export function readCredentials({ http: { oauth }, path }: Settings): Credentials {
  const token = process.env.LLM_GATEWAY_AUTH_TOKEN?.trim() || undefined;
  if (token && /\s/.test(token)) {
    throw new LedgerError('invalid-config', 'LLM_GATEWAY_AUTH_TOKEN holds white space, which no bearer token can.');
  }
  if (!oauth.enabled) {
    if (token) return { token, oauth: undefined };
    const remedy = `Set LLM_GATEWAY_AUTH_TOKEN to a long secret, or set up [http.oauth] in ${path}`;
    throw new LedgerError('invalid-config', `The HTTP server does not start without authentication. ${remedy}.`);
  }
  const { issuer = '' } = oauth;
  if (!isSecureUrl(issuer) || !isSecureUrl(oauth.jwks_uri ?? issuer)) {
    const rule = '[http.oauth] issuer, and jwks_uri if given, must be https URLs of your authorization server';
    throw badSettings(path, `${rule}. This server checks tokens, and issues none`);
  }
  return { token, oauth: { ...oauth, issuer } };
}

/** The `clientId` that it returns owns the caller's jobs and sessions. */
export function tokenVerifier({ token: secret, oauth }: Credentials, resource: URL, log: Log): OAuthTokenVerifier {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  const keyOf: JWTVerifyGetKey = async (header, token) => {
    keys ??= findKeys(oauth?.issuer ?? '', oauth?.jwks_uri).catch((error) => {
      keys = undefined;
      throw error;
    });
    return (await keys)(header, token);
  };

  const verifyAccessToken = async (token: string): Promise<AuthInfo> => {
    if (secret && timingSafeEqual(hash(token), hash(secret))) {
      return { token, clientId: 'gateway-bearer', scopes: [], expiresAt: Number.POSITIVE_INFINITY };
    }
    if (!oauth) throw new OAuthError(OAuthErrorCode.InvalidToken, 'The token is not valid.');
    const { issuer, audience = resource.href } = oauth;
    const checks = { issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_SECONDS };
    const { payload } = await jwtVerify(token, keyOf, checks).catch((error) => {
      if (!(error instanceof errors.JOSEError)) log(`The keys of ${issuer} are not to be had: ${messageOf(error)}`);
      const claim = error instanceof errors.JOSEError && 'claim' in error ? ` Check its ${error.claim} claim.` : '';
      throw new OAuthError(OAuthErrorCode.InvalidToken, `The token is not valid.${claim}`);
    });
    const subject = payload.sub ?? payload.client_id;
    if (typeof subject !== 'string' || subject === '') {
      throw new OAuthError(OAuthErrorCode.InvalidToken, 'The token names no subject.');
    }
    const scopes = [payload.scope ?? payload.scp ?? []].flat().flatMap((scope) => String(scope).split(' '));
    return { token, clientId: `oauth ${issuer} ${subject}`, scopes, expiresAt: Number(payload.exp) };
  };
  return { verifyAccessToken };
}

/** By RFC 8414, or else by OpenID Connect discovery. */
async function findKeys(issuer: string, configured: string | undefined): Promise<JWTVerifyGetKey> {
  if (configured) return createRemoteJWKSet(new URL(configured));
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, '');
  const wellKnownPaths = [`/.well-known/oauth-authorization-server${path}`, `${path}/.well-known/openid-configuration`];
  for (const wellKnown of wellKnownPaths) {
    const response = await fetch(origin + wellKnown, {
      redirect: 'manual',
      signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS),
    });
    const metadata = await response.json().catch(() => undefined);
    if (response.ok && metadata?.issuer === issuer && isSecureUrl(String(metadata.jwks_uri))) {
      return createRemoteJWKSet(new URL(metadata.jwks_uri));
    }
  }
  throw new Error('it publishes no metadata with this issuer and a jwks_uri. Set [http.oauth] jwks_uri.');
}

/** True for https, and for http on loopback. */
function isSecureUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(hostname));
}

/** `timingSafeEqual` needs inputs of equal length. */
function hash(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
