/** The servers that the reader added one by one, as catalogue ids. Nothing from a pasted config is kept. */
const KEY = `toolatlas:stack:${import.meta.env.BASE_URL}`;

export function savedIds(): string[] {
  try {
    return localStorage.getItem(KEY)?.match(/\S+/g) ?? [];
  } catch {
    return [];
  }
}

/** False when the browser refuses storage. */
function write(ids: string[]): boolean {
  try {
    if (ids.length > 0) localStorage.setItem(KEY, ids.join(' '));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}

export function save(id: string): boolean {
  return write([...new Set([...savedIds(), id])]);
}

export function forget(id: string): void {
  write(savedIds().filter((saved) => saved !== id));
}
