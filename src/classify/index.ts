import type { ToolDefinition } from '../model/tool.ts';
import { deriveRisk, type Evidence, type Explanation, type Finding, type Verdict } from '../model/verdict.ts';
import { CATEGORY_TERMS, CAPABILITIES } from '../model/vocabulary.ts';
import { judgeCategory } from './category.ts';
import { findingsOf, poisoningIn } from './findings.ts';
import { readTools, type Reading } from './reading/reading.ts';
import { surveySiblings, type Siblings } from './reading/siblings.ts';
import { CAPABILITY_RULES } from './rules/index.ts';

/** One verdict for each of a server's tools, in their order. Siblings count as evidence. */
export function classifyTools(tools: readonly ToolDefinition[]): Verdict[] {
  const readings = readTools(tools);
  const siblings = surveySiblings(readings);
  return readings.map((reading) => verdictOf(reading, siblings));
}

/** Findings in the instructions that a server gives the model. */
export function inspectInstructions(instructions: string): Finding[] {
  return poisoningIn(new Map([[instructions, 'instructions']]));
}

function verdictOf(reading: Reading, siblings: Siblings): Verdict {
  const judgement = judgeCategory(reading, siblings);
  const { category, confidence } = judgement;
  const reach = CAPABILITY_RULES.flatMap(({ id, capability, find }): Evidence[] =>
    find(reading, { category, siblings }).flatMap((quote) =>
      quote ? [{ rule: id, ...quote, supports: capability }] : [],
    ),
  );
  const capabilities = CAPABILITIES.filter((capability) => reach.some(({ supports }) => supports === capability));
  const findings = findingsOf(reading, judgement);
  const risk = deriveRisk({ category, capabilities, findings });
  return { category, risk, confidence, capabilities, findings, evidence: [...judgement.evidence, ...reach] };
}

/** The verdict may be one that a review changed; the sentences follow it. */
export function explain(tool: ToolDefinition, verdict: Verdict, serverName: string): Explanation {
  return {
    summary: `${tool.name} is a ${verdict.category} tool of ${serverName}.`,
    rationale: CATEGORY_TERMS[verdict.category].meaning,
  };
}
