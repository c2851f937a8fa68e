import { ACCESS_RULES } from './access.ts';
import { CLUE_RULES } from './clues.ts';
import { FALLBACK_RULES } from './fallbacks.ts';
import { CONTRADICTED_HINT } from './hints.ts';
import { VERB_RULES } from './interpret.ts';
import { PARAMETER_RULES } from './parameters.ts';
import { POISONING_RULES } from './poisoning.ts';
import { REACH_RULES } from './reach.ts';
import type { CapabilityRule, Rule } from './rule.ts';
import { SEVERAL_ACTION_RULES } from './several-actions.ts';

export interface RuleGroup {
  title: string;
  about: string;
  rules: Rule[];
}

export const CAPABILITY_RULES: CapabilityRule[] = [...ACCESS_RULES, ...REACH_RULES];

/** Every rule, in the order in which they are applied. */
export const RULE_GROUPS: RuleGroup[] = [
  {
    title: 'Verbs',
    about: 'Each main verb in a name, title or description goes to the first of these rules that fits it.',
    rules: VERB_RULES,
  },
  {
    title: 'Other clues',
    about: 'These can show that a tool does more than its verbs say.',
    rules: [...SEVERAL_ACTION_RULES, ...PARAMETER_RULES, ...CLUE_RULES],
  },
  { title: 'Last resorts', about: 'These decide only where no plain verb does.', rules: FALLBACK_RULES },
  { title: 'Capabilities', about: 'A tool can have any number of these.', rules: CAPABILITY_RULES },
  {
    title: 'Findings',
    about: 'Poisoning is looked for in every text of a definition, and in the server’s instructions.',
    rules: [...POISONING_RULES, CONTRADICTED_HINT],
  },
];
