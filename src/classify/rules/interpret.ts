import { CATEGORIES } from '../../model/vocabulary.ts';
import type { Action } from '../reading/action.ts';
import type { Reading } from '../reading/reading.ts';
import type { Sense, VerbRule } from './rule.ts';
import { CONTEXT_RULES } from './verbs-in-context.ts';
import { PLAIN_VERB_RULES } from './verbs.ts';

export const VERB_RULES: VerbRule[] = [...CONTEXT_RULES, ...PLAIN_VERB_RULES];

export function interpret(action: Action, reading: Reading): (Sense & { rule: string }) | undefined {
  for (const rule of VERB_RULES) {
    const sense = rule.interpret(action, reading);
    if (sense) return { category: sense.category, strength: sense.strength, rule: rule.id };
  }
  return undefined;
}

/** Of several things with a category, the first whose category is gravest. */
export function gravest<T extends Pick<Sense, 'category'>>(candidates: readonly T[]): T | undefined {
  const worst = CATEGORIES.find((category) => candidates.some((candidate) => candidate.category === category));
  return candidates.find(({ category }) => category === worst);
}
