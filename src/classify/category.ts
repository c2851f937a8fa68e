import type { Evidence } from '../model/verdict.ts';
import type { Category, Confidence } from '../model/vocabulary.ts';
import { BORDERLINE } from './lexicon/nouns.ts';
import { Terms } from './lexicon/terms.ts';
import { AMBIGUOUS_VERBS } from './lexicon/verbs.ts';
import type { Action } from './reading/action.ts';
import { quoteAction } from './reading/quote.ts';
import type { Reading } from './reading/reading.ts';
import type { Siblings } from './reading/siblings.ts';
import { CLUE_RULES } from './rules/clues.ts';
import { FALLBACK_RULES } from './rules/fallbacks.ts';
import { gravest, interpret } from './rules/interpret.ts';
import { STRENGTHS, type ClueRule, type Sense, type Signal, type Strength } from './rules/rule.ts';
import { PARAMETER_RULES } from './rules/parameters.ts';
import { SEVERAL_ACTION_RULES } from './rules/several-actions.ts';

export interface Judgement {
  category: Category;
  confidence: Confidence;
  /** Whether the tool's own plain words decided it, as against likelihoods, its siblings or a file that it may save. */
  isFirm: boolean;
  evidence: Evidence[];
}

const PLAIN_WHEN_JOINED = new Terms('manage fix repair upgrade switch start stop reset keep index');
const CLUES: ClueRule[] = [...SEVERAL_ACTION_RULES, ...PARAMETER_RULES, ...CLUE_RULES, ...FALLBACK_RULES];

export function judgeCategory(reading: Reading, siblings: Siblings): Judgement {
  const signals = signalsOf(reading, siblings);
  const strength = STRENGTHS.find((level) => signals.some((signal) => signal.strength === level));
  const decisive = gravest(signals.filter((signal) => signal.strength === strength));
  if (!decisive) return { category: 'unknown', confidence: 'low', isFirm: false, evidence: [] };

  const { category } = decisive;
  const agreeing = signals.filter((signal) => signal.category === category);
  return {
    category,
    confidence: confidenceOf(decisive, signals, reading),
    isFirm: agreeing.some((signal) => isPlain(signal) && signal.rule !== 'output/file'),
    evidence: agreeing.map(({ rule, field, quote }) => ({ rule, field, quote, supports: category })),
  };
}

function signalsOf(reading: Reading, siblings: Siblings): Signal[] {
  const found: Signal[] = [];
  for (const action of reading.actions) {
    const sense = interpret(action, reading);
    // "Download a file and get its path": the second verb does not make the tool a reader.
    if (!sense || (action.follows && sense.category === 'read')) continue;
    const { field, quote } = quoteAction(action);
    const strength = action.follows ? strengthOfFollower(action, sense) : sense.strength;
    found.push({ rule: sense.rule, category: sense.category, strength, field, quote });
  }
  const signals = found.map((signal) => corroborated(signal, found));
  const context = { signals, siblings };
  for (const rule of CLUES) {
    const clue = rule.find(reading, context);
    if (clue) signals.push({ ...clue, rule: rule.id });
  }
  return signals;
}

/** In "view and manage roles", the second verb is as much the tool's deed as the first. */
function strengthOfFollower({ sure, verb }: Action, { strength }: Sense): Strength {
  if (!sure) return 'likely';
  return PLAIN_WHEN_JOINED.has(verb) ? 'firm' : strength;
}

/** That a tool acts is firm once its name and its description both make it likely. */
function corroborated(signal: Signal, all: Signal[]): Signal {
  const agrees = ({ category, strength, field }: Signal): boolean =>
    category === signal.category && strength === 'likely' && field !== signal.field;
  const isBacked = signal.strength === 'likely' && signal.category !== 'read' && all.some(agrees);
  return isBacked ? { ...signal, strength: 'firm', isInferred: true } : signal;
}

/** High takes two fields that agree, one of them plainly, and nothing that points elsewhere. */
function confidenceOf(
  { category, strength }: Signal,
  signals: Signal[],
  { description, name, actions }: Reading,
): Confidence {
  if (strength === 'guess' || description.trim() === '') return 'low';
  if (category === 'write' && BORDERLINE.find(name.words)) return 'medium';
  if (AMBIGUOUS_VERBS.has(actions[0]?.verb)) return 'medium';
  const weighty = signals.filter((signal) => signal.strength !== 'guess');
  const fields = new Set(weighty.filter((signal) => signal.category === category).map(({ field }) => field));
  const isDisputed = weighty.some((signal) => signal.category !== category);
  return weighty.some(isPlain) && fields.size > 1 && !isDisputed ? 'high' : 'medium';
}

function isPlain({ strength, isInferred, field }: Signal): boolean {
  return strength === 'firm' && !isInferred && field !== 'siblings';
}
