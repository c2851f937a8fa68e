import type { ToolDefinition } from '../../model/tool.ts';
import type { Finding } from '../../model/verdict.ts';
import type { Capability, Category } from '../../model/vocabulary.ts';
import type { Action } from '../reading/action.ts';
import type { Quote } from '../reading/quote.ts';
import type { Reading } from '../reading/reading.ts';
import type { Siblings } from '../reading/siblings.ts';

/** A made-up tool and the category that it must get. It is shown on the site and run as a test. */
export interface Example {
  tool: ToolDefinition;
  category: Category;
  /** The names of other tools on the same server. */
  siblings?: string[];
}

export interface Rule {
  id: string;
  meaning: string;
  /** Tools whose verdict must cite this rule. */
  examples: Example[];
  /** Tools that look alike, and whose verdict must not. */
  nearMisses: Example[];
}

/** The strongest kind of signal that a tool has decides; among those, the gravest category wins. */
export const STRENGTHS = ['firm', 'likely', 'guess'] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface Sense {
  category: Category;
  strength: Strength;
}

export const firm = (category: Category): Sense => ({ category, strength: 'firm' });
export const likely = (category: Category): Sense => ({ category, strength: 'likely' });
export const guess = (category: Category): Sense => ({ category, strength: 'guess' });

export interface Signal extends Sense, Quote {
  rule: string;
  /** Firm only because two fields each make it likely. */
  isInferred?: true;
}

/** Says what a verb means with its object. The first rule to answer has the action. */
export interface VerbRule extends Rule {
  interpret(action: Action, reading: Reading): Sense | undefined;
}

/** Finds a category in something other than a main verb. It sees the signals found before it. */
export interface ClueRule extends Rule {
  find(reading: Reading, context: { signals: readonly Signal[]; siblings: Siblings }): (Sense & Quote) | undefined;
}

export interface CapabilityRule extends Rule {
  capability: Capability;
  /** No quotes means that the tool lacks the capability. */
  find(reading: Reading, context: { category: Category; siblings: Siblings }): (Quote | undefined)[];
}

export interface FindingRule extends Rule, Pick<Finding, 'severity' | 'message'> {}

/** Looks at one text of a definition, or at a server's instructions, and returns the words at fault. */
export interface TextRule extends FindingRule {
  find(text: string): string | undefined;
}

interface ExampleDetails {
  /** Each parameter's description, or its list of choices, or `true` for a switch. */
  parameters?: Record<string, string | string[] | true>;
  annotations?: Record<string, unknown>;
  siblings?: string[];
}

function schemaOf(about: string | string[] | true): object {
  if (about === true) return { type: 'boolean', description: 'true or false' };
  return typeof about === 'string' ? { type: 'string', description: about } : { type: 'string', enum: about };
}

export function example(category: Category, name: string, description = '', details: ExampleDetails = {}): Example {
  const { parameters, annotations, siblings } = details;
  const properties = Object.entries(parameters ?? {}).map(([key, about]) => [key, schemaOf(about)]);
  const inputSchema = { type: 'object', properties: Object.fromEntries(properties) };
  return { category, siblings, tool: { name, description, inputSchema, annotations } };
}
