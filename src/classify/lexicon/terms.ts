interface Token {
  text: string;
  lemma: string;
}

/** Splits a lexicon entry: terms stand apart by spaces, and `+` joins the words of a phrase. */
export function listed(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** A set of words and short phrases, written in the singular, that also matches plurals. */
export class Terms {
  readonly #words = new Set<string>();
  readonly #phrasesByLastWord = new Map<string, string[][]>();

  constructor(...lists: string[]) {
    for (const term of lists.flatMap(listed)) {
      const [last = '', ...earlier] = term.split('+').reverse();
      if (earlier.length === 0) this.#words.add(last);
      else this.#phrasesByLastWord.set(last, [...(this.#phrasesByLastWord.get(last) ?? []), earlier]);
    }
  }

  has(word: string | Token | undefined): boolean {
    if (word === undefined) return false;
    return typeof word === 'string' ? this.#words.has(word) : this.#words.has(word.lemma) || this.#words.has(word.text);
  }

  /** The words of a term that ends at `index`. */
  endingAt<T extends Token>(words: readonly T[], index = words.length - 1): T[] | undefined {
    const word = words[index];
    if (!word) return undefined;
    const earlier = this.#phrasesByLastWord
      .get(word.lemma)
      ?.find((phrase) => phrase.every((part, back) => words[index - 1 - back]?.lemma === part));
    if (earlier) return words.slice(index - earlier.length, index + 1);
    return this.has(word) ? [word] : undefined;
  }

  /** The words of the first term among these. */
  find<T extends Token>(words: readonly T[]): T[] | undefined {
    for (let index = 0; index < words.length; index++) {
      const found = this.endingAt(words, index);
      if (found) return found;
    }
    return undefined;
  }
}
