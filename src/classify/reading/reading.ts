import { parametersOf, type Parameter } from '../../model/parameters.ts';
import { descriptionOf, hintsOf, titleOf, type Hints, type ToolDefinition } from '../../model/tool.ts';
import type { Action } from './action.ts';
import { nameActions } from './name-actions.ts';
import { proseActions } from './prose-actions.ts';
import { sentencesOf, type Sentence } from './sentences.ts';
import { readName, readProse, type Passage, type Word } from './words.ts';

export interface ReadParameter extends Parameter, Passage {}

/** A definition taken apart once, for every rule to look at. */
export interface Reading {
  tool: ToolDefinition;
  name: Passage;
  description: string;
  sentences: Sentence[];
  /** The name, and the sentence that says what the tool does. */
  headline: Passage[];
  headlineWords: Word[];
  actions: Action[];
  /** Each one's words are those of its name. */
  parameters: ReadParameter[];
  hints: Hints;
}

export function readTool(tool: ToolDefinition, name = readName('name', tool.name), sharedWords = 0): Reading {
  const description = descriptionOf(tool);
  const sentences = sentencesOf(description);
  const named = nameActions(name, sharedWords);
  const described = proseActions(sentences);
  const title = readProse('title', titleOf(tool));
  const titled =
    title.words.length === 0 || title.source === tool.name || named.some(({ sure }) => sure) ? [] : nameActions(title);
  const lead = described[0]?.passage ?? sentences[0] ?? title;
  return {
    tool,
    name,
    description,
    sentences,
    headline: [name, lead],
    headlineWords: [...name.words, ...lead.words],
    actions: [...named, ...titled, ...described],
    parameters: parametersOf(tool).map((parameter) =>
      Object.assign(parameter, readName(`parameters.${parameter.path}`, parameter.name)),
    ),
    hints: hintsOf(tool),
  };
}

/** Reads a server's tools together, so that a vendor's prefix is not taken for a verb. */
export function readTools(tools: readonly ToolDefinition[]): Reading[] {
  const names = tools.map(({ name }) => readName('name', name));
  const shared = sharedPrefixLength(names);
  return tools.map((tool, index) => readTool(tool, names[index], shared));
}

function sharedPrefixLength(names: Passage[]): number {
  const [first] = names;
  if (!first || names.length < 3) return 0;
  const differs = (word: Word, at: number): boolean =>
    names.some(({ words }) => words[at]?.text !== word.text || words.length === at + 1);
  const length = Math.max(0, first.words.findIndex(differs));
  const prefixIsVerb = nameActions({ ...first, words: first.words.slice(0, length) })[0]?.sure;
  if (!prefixIsVerb) return length;
  // Tools that all start with `get` share a verb, not a vendor.
  const withLaterVerbs = names.filter((name) => nameActions({ ...name, words: name.words.slice(length) })[0]?.sure);
  return withLaterVerbs.length < names.length * 0.75 ? 0 : length;
}
