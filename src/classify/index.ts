import type { ToolDefinition } from '../model/tool.ts';
import { deriveRisk, type Evidence, type Explanation, type Finding, type Verdict } from '../model/verdict.ts';
import { CAPABILITIES, CATEGORIES } from '../model/vocabulary.ts';
import { judgeCategory } from './category.ts';
import { rationaleOf } from './explain/rationale.ts';
import { summaryOf } from './explain/summary.ts';
import { findingsOf, poisoningIn, suspicionsOf } from './findings.ts';
import { readTool, readTools, type Reading } from './reading/reading.ts';
import { surveySiblings, type Siblings } from './reading/siblings.ts';
import { CAPABILITY_RULES } from './rules/index.ts';
import type { TextRule } from './rules/rule.ts';

/** Those of the last server classified, whose tools are usually explained next. */
let lastReadings = new Map<ToolDefinition, Reading>();

/** One verdict for each of a server's tools, in their order. Siblings count as evidence. */
export function classifyTools(tools: readonly ToolDefinition[]): Verdict[] {
  const readings = readTools(tools);
  lastReadings = new Map(readings.map((reading) => [reading.tool, reading]));
  const siblings = surveySiblings(readings);
  const suspicions = suspicionsOf(tools);
  return readings.map((reading) => verdictOf(reading, siblings, suspicions));
}

/** Findings in the instructions that a server gives the model. */
export function inspectInstructions(instructions: string): Finding[] {
  return poisoningIn(new Map([[instructions, 'instructions']]));
}

/** The verdict may be one that a review changed; the sentences follow it. */
export function explain(tool: ToolDefinition, verdict: Verdict, serverName: string): Explanation {
  const reading = lastReadings.get(tool) ?? readTool(tool);
  const derived = verdict.evidence.find(({ supports }) => CATEGORIES.some((category) => category === supports));
  const isOverruled = (derived?.supports ?? 'unknown') !== verdict.category;
  return {
    summary: summaryOf(reading, verdict, serverName, isOverruled),
    rationale: rationaleOf(reading, verdict, isOverruled),
  };
}

function verdictOf(reading: Reading, siblings: Siblings, suspicions: readonly TextRule[]): Verdict {
  const judgement = judgeCategory(reading, siblings);
  const { category, confidence } = judgement;
  const reach: Evidence[] = [];
  const context = { category, siblings };
  for (const rule of CAPABILITY_RULES) {
    for (const found of rule.find(reading, context)) {
      if (found) reach.push({ rule: rule.id, field: found.field, quote: found.quote, supports: rule.capability });
    }
  }
  const capabilities = CAPABILITIES.filter((capability) => reach.some(({ supports }) => supports === capability));
  const findings = findingsOf(reading, judgement, suspicions);
  const risk = deriveRisk({ category, capabilities, findings });
  return { category, risk, confidence, capabilities, findings, evidence: [...judgement.evidence, ...reach] };
}
