import { classifyTools, explain, inspectInstructions } from '../classify/index.ts';
import type { ServerRecord } from '../model/record.ts';
import { toolSlug } from '../model/slug.ts';
import type { PolicySubject, Verdict } from '../model/verdict.ts';
import { abridge } from './abridge.ts';
import type { AssessedServer, AssessedTool } from './assessed.ts';
import { assessChanges } from './changes.ts';
import { driftSince } from './drift.ts';
import { gradeServer } from './grade.ts';
import { standingOf } from './standing.ts';

const DRIFT_BUDGET = 6000;

/** Joins a server's facts, verdicts and reviews. `today` decides which reviews have expired. */
export function assessServer(record: ServerRecord, today: string): AssessedServer {
  const { id, facts, notes, list } = record;
  if (!list) return { id, facts, notes, status: 'not-captured', tools: [], findings: [], changes: [] };

  const { tools: definitions, history, ...recording } = list;
  const verdicts = classifyTools(definitions);
  const tools = definitions.map((definition, index): AssessedTool => {
    const computed = verdicts[index] as Verdict;
    const standing = standingOf(record, definition, computed, today);
    const explanation = explain(definition, standing.verdict, facts.name);
    if (standing.review?.state === 'current')
      explanation.rationale = standing.review.rationale ?? explanation.rationale;
    const drift = standing.review && driftSince(standing.review, definition, list);
    const { name } = definition;
    return {
      name,
      slug: toolSlug(name),
      definition,
      computed,
      explanation,
      ...standing,
      drift: drift && abridge(drift, DRIFT_BUDGET),
    };
  });
  const findings = inspectInstructions(list.server?.instructions ?? '');
  const grade =
    list.status === 'complete'
      ? gradeServer(
          tools.map(({ verdict }) => verdict),
          findings,
        )
      : undefined;
  return {
    id,
    facts,
    notes,
    status: list.status,
    recording,
    tools,
    findings,
    grade,
    changes: assessChanges(list, { verdicts }),
  };
}

/** All that a policy needs, without the work of explaining each verdict. */
export function policySubjects(record: ServerRecord, today: string): PolicySubject[] {
  const tools = record.list?.tools ?? [];
  const verdicts = classifyTools(tools);
  return tools.map((tool, index) => standingOf(record, tool, verdicts[index] as Verdict, today).subject);
}
