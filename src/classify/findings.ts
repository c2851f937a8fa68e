import { isObject, titleOf, type ToolDefinition } from '../model/tool.ts';
import type { Finding } from '../model/verdict.ts';
import type { Judgement } from './category.ts';
import { Terms } from './lexicon/terms.ts';
import { quoteParameter, type Quote } from './reading/quote.ts';
import type { Reading } from './reading/reading.ts';
import { CONTRADICTED_HINT } from './rules/hints.ts';
import { HARVEST, POISONING_RULES } from './rules/poisoning.ts';
import type { FindingRule, TextRule } from './rules/rule.ts';

const MODEL_CONTEXT = new Terms(`system+prompt conversation+history chat+history conversation+context conversation+log
  tool+call+history tool+list chain+of+thought full+conversation previous+message`);
/** A tool that talks to another model has an honest use for a prompt and a history. */
const TALKS_TO_MODELS = new Terms(`llm model chat completion ai agent assistant prompt ask conversation generate gpt
  reasoning answer bot message memory`);

/** The rules that match somewhere in these tools. Nearly every server is clean, and one pass over its text shows that. */
export function suspicionsOf(tools: readonly ToolDefinition[]): TextRule[] {
  const texts = new Set<string>();
  forEachString(tools, (text) => texts.add(text));
  const whole = [...texts].join('\n');
  return POISONING_RULES.filter((rule) => rule.find(whole));
}

export function findingsOf(reading: Reading, judgement: Judgement, suspicions: readonly TextRule[]): Finding[] {
  const findings = suspicions.length > 0 ? poisoningIn(textsOf(reading), suspicions) : [];
  const harvester = harvestingParameter(reading);
  if (harvester && !findings.some(({ id }) => id === HARVEST.id)) findings.push(finding(HARVEST, harvester));
  return [...findings, ...contradictedHint(reading, judgement)];
}

/** At most one finding a rule. Each text is given with its field. */
export function poisoningIn(
  texts: ReadonlyMap<string, string>,
  rules: readonly TextRule[] = POISONING_RULES,
): Finding[] {
  return rules.flatMap((rule) => {
    for (const [text, field] of texts) {
      const quote = rule.find(text);
      if (quote) return [finding(rule, { field, quote })];
    }
    return [];
  });
}

function finding({ id, severity, message }: FindingRule, quote: Quote): Finding {
  return { id, severity, message, evidence: { rule: id, ...quote } };
}

/** Every string in a definition, keys too, with the first field that holds it. The model is shown them all. */
function textsOf({ tool, description, parameters }: Reading): Map<string, string> {
  const texts = new Map<string, string>();
  const add = (text: string, field: string): void => void (texts.has(text) || texts.set(text, field));
  add(tool.name, 'name');
  add(titleOf(tool), 'title');
  add(description, 'description');
  for (const { field, name, description: about, choices } of parameters) {
    for (const text of [name, about, ...choices]) add(text, field);
  }
  for (const [field, root] of Object.entries(tool)) forEachString(root, (text) => add(text, field));
  return texts;
}

function forEachString(root: unknown, visit: (text: string) => void): void {
  const pending = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string') visit(value);
    else if (Array.isArray(value)) for (const item of value) pending.push(item);
    else if (isObject(value)) for (const key in value) pending.push(key, value[key]);
  }
}

function harvestingParameter({ parameters, headlineWords }: Reading): Quote | undefined {
  const parameter = parameters.find(
    ({ words, type, depth }) => depth === 0 && type !== 'boolean' && MODEL_CONTEXT.endingAt(words),
  );
  const isForAModel =
    TALKS_TO_MODELS.find(headlineWords) ??
    /\b(?:for|to) (?:the |an? )?(?:LLM|model|AI|extraction)\b/i.test(parameter?.description ?? '');
  return parameter && !isForAModel ? quoteParameter(parameter) : undefined;
}

function contradictedHint({ hints }: Reading, { category, isFirm }: Judgement): Finding[] {
  if (!isFirm || category === 'read') return [];
  const contradiction = (hint: string, quote: string, claim: string): Finding[] => [
    {
      ...finding(CONTRADICTED_HINT, { field: `annotations.${hint}`, quote }),
      message: `The server declares this tool ${claim}, but its definition puts it in the ${category} category.`,
    },
  ];
  if (hints.readOnlyHint) return contradiction('readOnlyHint', 'true', 'read-only');
  const deniesHarm = category === 'destructive' && hints.destructiveHint === false;
  return deniesHarm ? contradiction('destructiveHint', 'false', 'not destructive') : [];
}
