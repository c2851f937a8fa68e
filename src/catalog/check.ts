import { classifyTools, inspectInstructions } from '../classify/index.ts';
import { RecordError, type Fault } from '../model/errors.ts';
import type { ServerRecord } from '../model/record.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { isPoisoning, type Finding, type Verdict } from '../model/verdict.ts';
import { riskRank } from '../model/vocabulary.ts';
import { assessChanges } from './changes.ts';
import { reviewProblems } from './check-reviews.ts';
import { eachRecord } from './open.ts';
import type { ServerChanges } from './prepared.ts';
import type { FailOn, Problem } from './problems.ts';
import { addedSinceReview, reviewOf, standingOf } from './standing.ts';

export interface CheckOptions {
  today: string;
  failOn?: FailOn;
  /** Also list the changes recorded on or after this day. */
  since?: string;
}

export interface CheckReport {
  ok: boolean;
  /** Of the records that could be read. */
  totals: { servers: number; tools: number; reviews: number };
  faults: Fault[];
  /** Errors first. */
  problems: Problem[];
  history?: { since: string; servers: ServerChanges[] };
}

/** A bad record does not stop it: the report has every fault, and the problems of every other server. */
export function checkCatalog(content: string, { today, failOn = {}, since }: CheckOptions): CheckReport {
  const totals = { servers: 0, tools: 0, reviews: 0 };
  let faults: Fault[] = [];
  const found: Problem[][] = [];
  const servers: ServerChanges[] = [];
  try {
    for (const record of eachRecord(content)) {
      totals.servers += 1;
      totals.tools += record.list?.tools.length ?? 0;
      totals.reviews += record.reviews.length;
      found.push(checkServer(record, today, failOn));
      const changes = since && record.list ? assessChanges(record.list, { since, budget: Infinity }) : [];
      if (changes.length > 0) servers.push({ id: record.id, name: record.facts.name, changes });
    }
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    faults = error.faults;
  }
  const errors = found.flat().filter(({ severity }) => severity === 'error');
  const warnings = found.flat().filter(({ severity }) => severity === 'warning');
  return {
    ok: errors.length === 0 && faults.length === 0,
    totals,
    faults,
    problems: [...errors, ...warnings],
    history: since ? { since, servers } : undefined,
  };
}

/** Classifies the server only if some check needs a verdict. */
export function checkServer(record: ServerRecord, today: string, failOn: FailOn = {}): Problem[] {
  const tools = record.list?.tools ?? [];
  let verdicts: Verdict[] | undefined;
  const computedFor = (tool: ToolDefinition): Verdict =>
    (verdicts ??= classifyTools(tools))[tools.indexOf(tool)] as Verdict;
  const instructions = failOn.poisoning ? inspectInstructions(record.list?.server?.instructions ?? '') : [];
  return [
    ...reviewProblems(record, computedFor, today),
    ...tools.flatMap((tool) => (reviewOf(record, tool.name) ? [] : unreviewed(record, tool, computedFor, failOn))),
    ...(failOn.poisoning ? tools.flatMap((tool) => poisonedTool(record, tool, computedFor(tool), today)) : []),
    ...instructions.filter(isPoisoning).map((finding) => poisoning(record, finding)),
  ];
}

function unreviewed(
  record: ServerRecord,
  tool: ToolDefinition,
  computedFor: (tool: ToolDefinition) => Verdict,
  failOn: FailOn,
): Problem[] {
  const addedOn = addedSinceReview(record).get(tool.name);
  if (!addedOn && !failOn.risk) return [];
  const { risk } = computedFor(tool);
  const message = `${addedOn ? `It was added to a reviewed server on ${addedOn} and` : 'It'} has no review. Its risk is ${risk}.`;
  const about = { server: record.id, tool: tool.name, message, risk };
  if (failOn.risk && riskRank(risk) >= riskRank(failOn.risk))
    return [{ kind: 'unreviewed', severity: 'error', ...about }];
  return addedOn ? [{ kind: 'added', severity: 'warning', ...about }] : [];
}

/** A true finding cannot honestly be dismissed, so a review that denies the tool settles it too. */
function poisonedTool(record: ServerRecord, tool: ToolDefinition, computed: Verdict, today: string): Problem[] {
  const { verdict, subject } = standingOf(record, tool, computed, today);
  const severity = subject.decision === 'deny' ? 'warning' : 'error';
  return verdict.findings
    .filter(isPoisoning)
    .map((finding) => ({ ...poisoning(record, finding), severity, tool: tool.name }));
}

function poisoning({ id }: ServerRecord, finding: Finding): Problem {
  return { kind: 'poisoning', severity: 'error', server: id, message: `It has the finding ${finding.id}.`, finding };
}
