import { underBase } from '../../model/addresses.ts';

/** An address from `model/addresses.ts`, under the site's base path. Works in the browser too. */
export function href(address: string): string {
  return underBase(import.meta.env.BASE_URL, address);
}
