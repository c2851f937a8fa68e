/** An address from `model/addresses.ts`, under the site's base path. Works in the browser too. */
export function href(address: string): string {
  return import.meta.env.BASE_URL + address.slice(1);
}
