import {
  discoverOAuthProtectedResourceMetadata,
  extractWWWAuthenticateParams,
  type FetchLike,
} from '@modelcontextprotocol/client';
import { FailureError } from '../../model/errors.ts';
import type { Auth } from '../../model/observed.ts';
import { isObject, textOf } from '../../model/tool.ts';

/** A server that would not list its tools without other credentials. */
export class AuthError extends FailureError {
  readonly auth: Auth;

  constructor(message: string, auth: Auth) {
    super(message);
    this.auth = auth;
  }
}

export function refusal(status: number, auth: Auth, sentCredentials: boolean): AuthError {
  const issuers = auth.authorizationServers?.join(', ');
  const wanted = auth.kind === 'oauth' ? `an OAuth access token${issuers ? ` from ${issuers}` : ''}` : 'a token';
  const remedy = sentCredentials
    ? `refused the credentials (HTTP ${status}). It wants ${wanted}; check that yours is current.`
    : `wants ${wanted} (HTTP ${status}). Put one in an environment variable, and name that with --bearer or --header.`;
  return new AuthError(`The server ${remedy}`, auth);
}

/** What a 401 or 403 asks for. The server chooses the addresses in it, so only its own origin is ever asked. */
export async function readChallenge(url: URL, response: Response, fetch: FetchLike): Promise<Auth> {
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(response);
  const ownUrl = resourceMetadataUrl?.origin === url.origin ? resourceMetadataUrl : undefined;
  const resource = await discoverOAuthProtectedResourceMetadata(
    new URL(url.pathname, url.origin),
    { resourceMetadataUrl: ownUrl },
    fetch,
  ).catch(() => undefined);
  const issuer = resource ? undefined : await ownIssuer(url, fetch);
  if (!resourceMetadataUrl && !resource && !issuer) return { kind: 'token' };
  return {
    kind: 'oauth',
    authorizationServers: issuer ? [issuer] : resource?.authorization_servers,
    scopes: resource?.scopes_supported ?? scope?.split(' '),
  };
}

/** Before revision 2025-06-18, a server published the authorization server's metadata as its own. */
async function ownIssuer(url: URL, fetch: FetchLike): Promise<string | undefined> {
  const metadata: unknown = await fetch(new URL('/.well-known/oauth-authorization-server', url), { redirect: 'error' })
    .then((response) => response.json())
    .catch(() => undefined);
  return textOf(isObject(metadata) && metadata.issuer) || undefined;
}
