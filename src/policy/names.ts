const KEPT_OF_A_LONG_NAME = 30;

/** The name to assume for a server until the reader gives their own: one that every target takes as it is. */
export function defaultServerName(id: string): string {
  const name = id.replaceAll('_', '-');
  return /^[a-z]/.test(name) ? name : `server-${name}`;
}

/** The spelling of clients that keep to the characters which model APIs take. */
export function underscored(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}

/** A name as it is, unless it holds half of a surrogate pair, which no UTF-8 file can. */
export function verbatim(name: string): string | undefined {
  return /\p{Cs}/u.test(name) ? undefined : name;
}

/** A server's name as part of a file name, safe in a shell. */
export function fileStem(server: string): string {
  return underscored(server).replace(/^-/, '_');
}

/**
 * The names that no target can merge with another of the list. It errs towards leaving names out: a target may fold
 * case, replace characters, or keep only the end of a long name.
 */
export function unmistakable(names: readonly string[]): Set<string> {
  if (names.some((name) => /[^ -~]/.test(name))) return new Set();
  const byOutline = new Map<string, string | undefined>();
  for (const name of names) {
    const outline = underscored(name).toLowerCase().slice(-KEPT_OF_A_LONG_NAME);
    byOutline.set(outline, byOutline.has(outline) ? undefined : name);
  }
  return new Set([...byOutline.values()].filter((name) => name !== undefined));
}
