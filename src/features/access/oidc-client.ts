/** The hosted site, as the cinema's OpenID Connect provider knows it. */
export interface OidcClient {
  readonly issuer: string;
  readonly id: string;
  readonly secret: string | undefined;
}
