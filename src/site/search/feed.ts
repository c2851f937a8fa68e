/** How far a search goes: to names as typed, to names with the words in any order or mistyped, or to descriptions. */
export const DEPTHS = ['names', 'near', 'text'] as const;
export type Depth = (typeof DEPTHS)[number];

/** How closely a name answers the whole query. */
export const FIT = { part: 0, respelt: 1, alias: 2, name: 3 } as const;

export interface Match {
  card: number;
  fit: number;
}

/** Matches, best first. A batch costs about one request. */
export type Batches = AsyncGenerator<Match[]>;

/** A filter can pass over any number of rows, so one turn reads only this many batches. */
const BATCHES_PER_TURN = 16;

/** Hands out the matches of one kind, each once, and reads no further than it is asked to. */
export class Feed {
  readonly taken: Match[] = [];
  readonly #waiting: Match[] = [];
  readonly #seen = new Set<number>();
  readonly #stages: { depth: Depth; batches: Batches }[];

  constructor(stages: Partial<Record<Depth, Batches[]>>) {
    this.#stages = DEPTHS.flatMap((depth) => (stages[depth] ?? []).map((batches) => ({ depth, batches })));
  }

  /** Where the next matches would come from, if there may be any. */
  get next(): Depth | undefined {
    return this.#waiting.length > 0 ? 'names' : this.#stages[0]?.depth;
  }

  /** Takes matches until there are `total` in all. */
  async fill(total: number, deepest: Depth): Promise<void> {
    for (let read = 0; read < BATCHES_PER_TURN && this.taken.length + this.#waiting.length < total;) {
      const [stage] = this.#stages;
      if (!stage || DEPTHS.indexOf(stage.depth) > DEPTHS.indexOf(deepest)) break;
      const batch = await stage.batches.next();
      if (batch.done) this.#stages.shift();
      else {
        this.#queue(batch.value);
        read++;
      }
    }
    this.taken.push(...this.#waiting.splice(0, total - this.taken.length));
  }

  #queue(matches: Match[]): void {
    for (const match of matches) {
      if (!this.#seen.has(match.card)) this.#waiting.push(match);
      this.#seen.add(match.card);
    }
  }
}
