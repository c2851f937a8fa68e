import { NEGATIONS } from '../lexicon/grammar.ts';
import { Terms } from '../lexicon/terms.ts';
import { NOUN_LIKE, READ_VERBS } from '../lexicon/verbs.ts';
import { actionAt } from '../reading/action.ts';
import {
  isFreeText,
  outputPathInput,
  pathInputs,
  programInputs,
  readOnlyClaim,
  statementInput,
} from '../reading/inputs.ts';
import { nameActions } from '../reading/name-actions.ts';
import { verbOf } from '../reading/prose-actions.ts';
import { quoteClaim, quoteParameter, quoteWords, type Quote } from '../reading/quote.ts';
import type { Reading } from '../reading/reading.ts';
import { readName, readProse, type Passage } from '../reading/words.ts';
import { gravest, interpret } from './interpret.ts';
import { example, firm, likely, type ClueRule, type Sense, type Signal } from './rule.ts';

const SELECTORS = new Terms('action operation op method command subcommand mode verb');
const UMBRELLAS = new Terms('manage manager management operation crud handle admin administer unified write');
const ONLY_INSPECTS = new Terms(`explain validate check analyze analyse format lint parse convert translate generate
  estimate optimize suggest recommend save create update`);
const EDITS = new Terms('format transform optimize optimise pull group flip select');
const MAKERS = new Terms('generate convert extract');
const DOCUMENTS = new Terms('presentation document project file video audio frame wallet key token secret password');
const SAVES_FILE =
  /\b(?:sav(?:e|es|ed|ing)|writ(?:e|es|ing|ten)|export(?:s|ed)?|download(?:s|ed)?|stor(?:e|es))\b[^.\n]{0,50}?\b(?:to|in|into|as|on) (?:[\w'’-]{1,20} ){0,3}(?:files?|disk|directory|folder|path|filesystem|desktop)\b|\bsaves? (?:it |them )?locally\b|保存[到至为]/gi;
const OFFERS_ACTIONS = /\b(?:actions?|operations?)(?: \w{1,12}){0,2}:/i;

const isFirmRead = ({ category, strength }: Signal): boolean => category === 'read' && strength === 'firm';
const namedAsReader = (signals: readonly Signal[]): boolean =>
  signals.some((signal) => signal.field === 'name' && isFirmRead(signal));

/** Every plain verb in these passages, wherever it stands, short of a denial. */
export function verbsAnywhere(passages: readonly Passage[], reading: Reading): (Sense & Quote)[] {
  return passages.flatMap((passage) => {
    const denial = passage.words.findIndex(({ text }) => NEGATIONS.has(text));
    return passage.words.slice(0, denial < 0 ? undefined : denial).flatMap((word, at) => {
      const verb = verbOf(word);
      if (!verb || (NOUN_LIKE.has(verb) && !READ_VERBS.has(verb) && word.text !== 'update')) return [];
      const sense = interpret(actionAt(passage, at, true, verb), reading);
      return sense ? [{ ...sense, ...quoteWords(passage, [word]) }] : [];
    });
  });
}

/** Evidence beside the main verbs that a tool does more than they say. */
export const CLUE_RULES: ClueRule[] = [
  {
    id: 'parameter/action',
    meaning: 'A parameter chooses the action. The tool is judged by the gravest choice.',
    examples: [
      example('destructive', 'pages', 'Work with pages.', { parameters: { action: ['get', 'update', 'delete'] } }),
      example('destructive', 'notes', '', { parameters: { operation: 'One of: list, add, delete' } }),
    ],
    nearMisses: [
      example('read', 'list_events', 'List audit events.', { parameters: { action: ['create', 'delete'] } }),
    ],
    find: (reading, { signals }) => {
      const selectors = reading.parameters.filter(
        ({ words, depth, name }) =>
          depth <= 1 && (SELECTORS.endingAt(words) || /^(?:action|operation)_?type$/i.test(name)),
      );
      if (selectors.length === 0) return undefined;
      const choices = selectors.flatMap((parameter) => {
        const { field, name, description, required } = parameter;
        // On a tool that is named as a reader, such a parameter is a filter, unless reading is one of the choices.
        const offered = parameter.choices.flatMap((choice) => {
          const [action] = nameActions(readName(field, choice));
          const isVerb = action && (action.sure || !NOUN_LIKE.has(action.verb) || parameter.name !== 'mode');
          const sense = isVerb && interpret({ ...action, sure: true }, reading);
          return sense ? [{ ...sense, field, quote: choice }] : [];
        });
        const described =
          isFreeText(parameter) && /action|operation/i.test(name)
            ? verbsAnywhere([readProse(field, description)], reading).filter(
                ({ quote }) => !/^perform|^execut/i.test(quote),
              )
            : [];
        const all = [...offered, ...described];
        if (namedAsReader(signals) && !(required && all.some(({ category }) => category === 'read'))) return [];
        return name === 'mode' && signals.some(({ strength }) => strength === 'firm')
          ? all.filter(({ quote }) => /^delete/i.test(quote))
          : all;
      });
      return gravest(choices.filter(({ strength }) => strength === 'firm')) ?? gravest(choices);
    },
  },
  {
    id: 'description/actions',
    meaning: 'A tool that “manages” something, or lists its actions, is judged by the gravest action it mentions.',
    examples: [example('destructive', 'manage_hooks', 'Manage webhooks. Supports listing, adding and deleting.')],
    nearMisses: [example('write', 'manage_hooks', 'Manage webhooks. It cannot delete them.')],
    find: (reading, { signals }) => {
      const { name, description, sentences, actions, parameters } = reading;
      const isUmbrella =
        UMBRELLAS.endingAt(name.words) ??
        actions.some(({ verb, object }) => verb === 'manage' || (verb === 'perform' && UMBRELLAS.endingAt(object)));
      const offers =
        OFFERS_ACTIONS.test(description) ||
        parameters.some((parameter) => /^(?:action|operation)$/.test(parameter.name) && isFreeText(parameter));
      if ((!isUmbrella && !offers) || namedAsReader(signals)) return undefined;
      if (!isUmbrella && signals.some(({ field, strength }) => field === 'name' && strength === 'firm'))
        return undefined;
      const listing = /\b(?:action|operation)\b[^\n:]{0,12}:[^\n]{0,200}/.exec(description);
      const listed = listing
        ? [readProse('description', description, { start: listing.index, end: listing.index + listing[0].length })]
        : [];
      const mentioned = verbsAnywhere([...sentences, ...listed], reading);
      return gravest(mentioned.filter(({ strength, category }) => strength === 'firm' && category !== 'read'));
    },
  },
  {
    id: 'parameter/statement',
    meaning: 'The tool takes free-form SQL, or a like language, and does not say that it is read-only.',
    examples: [example('execute', 'query', 'Query the database.', { parameters: { sql: 'The statement' } })],
    nearMisses: [
      example('read', 'query', 'Query the database. Read-only.', { parameters: { sql: 'The statement' } }),
      example('read', 'validate_sql', 'Validate a statement.', { parameters: { sql: 'The statement' } }),
    ],
    find: (reading) => {
      const [main] = reading.actions;
      const isNamedOtherwise =
        main && main.verb !== 'query' && (ONLY_INSPECTS.has(main.verb) || READ_VERBS.has(main.verb));
      if (isNamedOtherwise) return undefined;
      const bare =
        main?.verb === 'query' && main.passage.words.length === 1 && !reading.description
          ? quoteWords(main.passage, [main.word])
          : undefined;
      const statement = statementInput(reading) ?? bare;
      const cannotWrite = /\b(?:apl|kql|nrql|dql|soql|spl|hogql|dax)\b/i.test(reading.description);
      return statement && !cannotWrite && !readOnlyClaim(reading) ? { ...firm('execute'), ...statement } : undefined;
    },
  },
  {
    id: 'parameter/command',
    meaning: 'The tool takes a command or a script, and no verb says that it only inspects or stores it.',
    examples: [example('execute', 'terminal', '', { parameters: { command: 'The command line' } })],
    nearMisses: [example('read', 'explain_command', 'Explain a command.', { parameters: { command: 'A command' } })],
    find: (reading, { signals }) => {
      const input = programInputs(reading).find(
        ({ name, depth, description }) => depth === 0 && (name !== 'code' || /\b(?:execute|run)\b/i.test(description)),
      );
      if (!input) return undefined;
      const isRun =
        /\bto (?:execute|run)\b/i.test(input.description) &&
        !signals.some(({ field, strength }) => field === 'name' && strength === 'firm');
      if (isRun) return { ...firm('execute'), ...quoteParameter(input) };
      return /^(?:command|cmd|script)s?$/.test(input.name)
        ? { ...likely('execute'), ...quoteParameter(input) }
        : undefined;
    },
  },
  {
    id: 'output/file',
    meaning: 'The tool saves its result to a file, which makes even a conversion or a screenshot a write.',
    examples: [
      example('write', 'screenshot', 'Take a screenshot.', { parameters: { savePath: 'Where to put it' } }),
      example('write', 'export_report', 'Export the report to a CSV file.'),
    ],
    nearMisses: [example('read', 'find_notes', 'Find notes that were saved in a folder.')],
    find: (reading, { signals }) => {
      const parameter = outputPathInput(reading);
      if (
        parameter?.depth === 0 &&
        !(namedAsReader(signals) && /^(?:list|read|search|find)/i.test(reading.tool.name))
      ) {
        return { ...firm('write'), ...quoteParameter(parameter) };
      }
      const opening = reading.description.slice(
        0,
        reading.sentences[2]?.words.at(-1)?.end ?? reading.sentences.at(-1)?.words.at(-1)?.end,
      );
      const claim = quoteClaim(SAVES_FILE, opening);
      if (claim && !(signals.some(isFirmRead) && /^\w+(?:ed|en)\b/.test(claim.quote)))
        return { ...firm('write'), ...claim };
      const [target] = pathInputs(reading);
      const scaffolds =
        reading.actions[0]?.verb === 'generate' && target && /^(?:path|dir|directory)$/.test(target.name);
      return scaffolds ? { ...likely('write'), ...quoteParameter(target) } : undefined;
    },
  },
  {
    id: 'siblings/editor',
    meaning: 'On a server that edits things, to format, transform or optimise something is to change it in place.',
    examples: [example('write', 'format_range', 'Format a range of cells.', { siblings: ['update_cell'] })],
    nearMisses: [example('read', 'format_json', 'Format a JSON text.')],
    find: ({ actions: [main], description }, { siblings: { keeper } }) => {
      if (!main || !keeper) return undefined;
      const makesDocument = MAKERS.has(main.verb) && DOCUMENTS.endingAt(main.object);
      const loadsInto = main.verb === 'load' && / (?:into|as) /.test(description.slice(0, 200));
      const editsInPlace = (loadsInto || EDITS.has(main.verb)) && !/\breturn(?!s:)/i.test(description.slice(0, 200));
      return makesDocument || editsInPlace ? { ...likely('write'), field: 'siblings', quote: keeper } : undefined;
    },
  },
];
