import type { Selection } from '../../catalog/stack/member.ts';

/** `#server=ID:NAME&…`. The name is left out where it is the id, and the id where the server is not recognised. */
export function formatFragment(selections: readonly Selection[]): string {
  const values = selections.map(({ id = '', name }) => ['server', id && id === name ? id : `${id}:${name}`]);
  return values.length > 0 ? `#${String(new URLSearchParams(values)).replaceAll('%3A', ':')}` : '';
}

export function parseFragment(fragment: string): Selection[] {
  return new URLSearchParams(fragment.slice(1))
    .getAll('server')
    .filter(Boolean)
    .map((value) => {
      const [, id = '', name = id] = /^([^:]*)(?::(.*))?$/s.exec(value) ?? [];
      return { id: id || undefined, name };
    });
}
