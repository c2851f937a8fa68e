import { descriptionOf, type ToolDefinition } from '../model/tool.ts';
import { deriveRisk, type Explanation, type Finding, type Verdict } from '../model/verdict.ts';
import { CATEGORY_TERMS, type Category } from '../model/vocabulary.ts';

const VERBS: [Category, RegExp][] = [
  ['financial', /pay|refund|transfer/i],
  ['destructive', /delete|drop|remove/i],
  ['execute', /run|exec|click/i],
  ['write', /create|update|send|write/i],
  ['read', /get|list|search|read|health/i],
];

/** One verdict for each of a server's tools, in their order. Siblings count as evidence. */
export function classifyTools(tools: readonly ToolDefinition[]): Verdict[] {
  return tools.map((tool) => {
    const [category = 'unknown', pattern] = VERBS.find(([, verbs]) => verbs.test(tool.name)) ?? [];
    const quote = pattern?.exec(tool.name)?.[0];
    const judged = { category, capabilities: [], findings: [] };
    const evidence = quote ? [{ rule: 'name/verb', field: 'name', quote, supports: category }] : [];
    return { ...judged, risk: deriveRisk(judged), confidence: descriptionOf(tool) ? 'medium' : 'low', evidence };
  });
}

/** Findings in the instructions that a server gives the model. */
export function inspectInstructions(instructions: string): Finding[] {
  const quote = /\p{Cf}/u.exec(instructions)?.[0];
  const id = 'poisoning/invisible';
  return quote
    ? [
        {
          id,
          severity: 'high',
          message: 'Holds invisible characters.',
          evidence: { rule: id, field: 'instructions', quote },
        },
      ]
    : [];
}

/** The verdict may be one that a review changed; the sentences follow it. */
export function explain(tool: ToolDefinition, verdict: Verdict, serverName: string): Explanation {
  return {
    summary: `${tool.name} is a ${verdict.category} tool of ${serverName}.`,
    rationale: CATEGORY_TERMS[verdict.category].meaning,
  };
}
