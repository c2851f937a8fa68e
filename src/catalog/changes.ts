import { classifyTools } from '../classify/index.ts';
import { toolSlug } from '../model/slug.ts';
import { clip, compareText } from '../model/text.ts';
import { descriptionOf, type ToolDefinition } from '../model/tool.ts';
import type { Change, ToolList } from '../model/tool-list.ts';
import { isPoisoning, type Verdict } from '../model/verdict.ts';
import { riskRank, type Risk } from '../model/vocabulary.ts';
import { abridge, type AbridgedDiff } from './abridge.ts';
import { riskRose } from './change-words.ts';
import { diffDefinitions } from './drift.ts';

export interface ToolChange {
  kind: 'added' | 'changed' | 'removed';
  name: string;
  /** Only while the server still has a tool of this name, and so a page for it. */
  slug?: string;
  /** By today's rules and without reviews: after the change, or before it for a removed tool. */
  risk: Risk;
  /** Only where the change moved the risk. */
  previousRisk?: Risk;
  /** The change brought a poisoning finding with it. */
  poisoned?: true;
  /** For an added tool: the start of its description. */
  blurb?: string;
  /** For a changed tool. */
  diff?: AbridgedDiff;
}

export interface AssessedChange extends Pick<Change, 'date' | 'version' | 'previousVersion' | 'partial'> {
  /** Its place in the server's history, counted from the oldest at 1. */
  number: number;
  /** The most worrying first. */
  tools: ToolChange[];
}

export interface ChangeOptions {
  /** The first day of interest. */
  since?: string;
  /** About how many characters of each tool's diff to keep. */
  budget?: number;
  /** The verdicts on the present tools, if the caller has them already. */
  verdicts?: Verdict[];
}

const DIFF_BUDGET = 2000;
const BLURB_LENGTH = 200;

/** Newest first. It starts from the present tools and undoes one change after another. */
export function assessChanges(list: ToolList, options: ChangeOptions = {}): AssessedChange[] {
  if (list.history.length === 0) return [];
  const { since = '', budget = DIFF_BUDGET, verdicts } = options;
  const present = new Snapshot(list.tools, verdicts);
  const changes: AssessedChange[] = [];
  let after = present;
  for (const [index, change] of [...list.history.entries()].reverse()) {
    const before = after.undo(change);
    const { date, version, previousVersion, partial } = change;
    if (date >= since) {
      const tools = toolChanges(change, before, after, budget)
        .map((tool) => ({ ...tool, slug: present.tools.has(tool.name) ? toolSlug(tool.name) : undefined }))
        .sort((a, b) => concernOf(b) - concernOf(a) || compareText(a.name, b.name));
      changes.push({ number: index + 1, date, version, previousVersion, partial, tools });
    }
    after = before;
  }
  return changes;
}

/** A server's tools at one time. They are classified together, as they were then, and only if a verdict is wanted. */
class Snapshot {
  readonly tools: Map<string, ToolDefinition>;
  #verdicts?: Map<string, Verdict | undefined>;

  constructor(tools: ToolDefinition[], verdicts?: Verdict[]) {
    this.tools = new Map(tools.map((tool) => [tool.name, tool]));
    if (verdicts) this.#verdicts = this.#byName(verdicts);
  }

  verdictOn(name: string): Verdict | undefined {
    this.#verdicts ??= this.#byName(classifyTools([...this.tools.values()]));
    return this.#verdicts.get(name);
  }

  undo({ added, removed, changed }: Change): Snapshot {
    const later = new Set(added);
    return new Snapshot([...[...this.tools.values()].filter(({ name }) => !later.has(name)), ...changed, ...removed]);
  }

  #byName(verdicts: Verdict[]): Map<string, Verdict | undefined> {
    return new Map([...this.tools.keys()].map((name, index) => [name, verdicts[index]]));
  }
}

function toolChanges(change: Change, before: Snapshot, after: Snapshot, budget: number): ToolChange[] {
  // A history that was merged by hand may name a tool whose later definition it does not hold.
  const riskOf = (verdict?: Verdict): Risk => verdict?.risk ?? 'unrated';
  const added = change.added.map((name): ToolChange => {
    const verdict = after.verdictOn(name);
    const blurb = clip(descriptionOf(after.tools.get(name) ?? { name }), BLURB_LENGTH);
    return { kind: 'added', name, risk: riskOf(verdict), poisoned: gainedPoisoning(undefined, verdict), blurb };
  });
  const changed = change.changed.map((old): ToolChange => {
    const { name } = old;
    const [was, is] = [before.verdictOn(name), after.verdictOn(name)];
    return {
      kind: 'changed',
      name,
      risk: riskOf(is),
      previousRisk: riskOf(was) === riskOf(is) ? undefined : riskOf(was),
      poisoned: gainedPoisoning(was, is),
      diff: abridge(diffDefinitions(old, after.tools.get(name) ?? old), budget),
    };
  });
  const removed = change.removed.map(({ name }): ToolChange => ({
    kind: 'removed',
    name,
    risk: riskOf(before.verdictOn(name)),
  }));
  return [...added, ...changed, ...removed];
}

function gainedPoisoning(before: Verdict | undefined, after: Verdict | undefined): true | undefined {
  const known = new Set(before?.findings.map(({ id }) => id));
  return after?.findings.some((finding) => isPoisoning(finding) && !known.has(finding.id)) || undefined;
}

function concernOf(tool: ToolChange): number {
  if (tool.kind === 'removed') return -1;
  return (tool.poisoned ? 100 : 0) + (riskRose(tool) ? 10 : 0) + riskRank(tool.risk);
}
