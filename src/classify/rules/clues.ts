import { Terms } from '../lexicon/terms.ts';
import { READ_VERBS } from '../lexicon/verbs.ts';

import { outputPathInput, pathInputs, programInputs, readOnlyClaim, statementInput } from '../reading/inputs.ts';

import { quoteClaim, quoteParameter, quoteWords } from '../reading/quote.ts';
import { isFirmRead, namedAsReader } from './signals.ts';
import { example, firm, likely, type ClueRule } from './rule.ts';

const ONLY_INSPECTS = new Terms(`explain validate check analyze analyse format lint parse convert translate generate
  estimate optimize suggest recommend save create update`);
const EDITS = new Terms('format transform optimize optimise pull group flip select');
const OPERATES = new Terms(
  'close switch select fill upload set open resize accept dismiss handle move focus new enter send',
);
const ON_SCREEN = new Terms('browser page element form field input key app application alert frame text');
const MAKERS = new Terms('generate convert extract');
const DOCUMENTS = new Terms('presentation document project file video audio frame wallet key token secret password');
const SAVES_FILE =
  /\b(?:sav(?:e|es|ed|ing)|writ(?:e|es|ing|ten)|export(?:s|ed)?|download(?:s|ed)?|stor(?:e|es))\b[^.\n]{0,50}?\b(?:to|in|into|as|on) (?:[\w'’-]{1,20} ){0,4}(?:files?|disk|directory|folder|path|filesystem|desktop)\b|\b(?:to|into) a (?:new |local )?file\b|\bsaves? (?:it |them )?locally\b|保存[到至为]/gi;
const BY_ACTING = /\bby (?:sending|executing|running)\b/gi;
const OFFERS_METHODS = /\bmethod\b[^.\n]{0,40}\bPOST\b[^.\n]{0,30}\bDELETE\b/g;

/** Evidence beside the main verbs that a tool does more than they say. */
export const CLUE_RULES = [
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
    id: 'parameter/request',
    meaning: 'The caller chooses both the method and the address, so the tool makes any API call.',
    examples: [example('execute', 'gateway', '', { parameters: { method: 'The HTTP method', path: 'The endpoint' } })],
    nearMisses: [
      example('read', 'get_endpoint', '', { parameters: { method: 'The HTTP method', path: 'The endpoint' } }),
    ],
    find: ({ parameters, description, actions: [main] }, { signals }) => {
      const method = parameters.find(({ name }) => /^(?:http_?)?method$/i.test(name));
      const takesAddress =
        method && parameters.some(({ name, depth }) => depth === method.depth && /^(?:url|path|endpoint)$/.test(name));
      const isOtherwise =
        signals.some(({ field, strength }) => field === 'name' && strength === 'firm') || ONLY_INSPECTS.has(main?.verb);
      const request = takesAddress ? quoteParameter(method) : quoteClaim(OFFERS_METHODS, description);
      return request && !isOtherwise ? { ...firm('execute'), ...request } : undefined;
    },
  },
  {
    id: 'description/means',
    meaning: 'The tool checks something by sending or running it, which has the effects of doing so.',
    examples: [example('write', 'test_hook', 'Test a webhook by sending an event to it.')],
    nearMisses: [example('read', 'test_hook', 'Test a webhook without sending anything.')],
    find: ({ sentences: [first] }, { signals }) => {
      const means = first && !namedAsReader(signals) ? quoteClaim(BY_ACTING, first.text) : undefined;
      return means && { ...likely(/send/i.test(means.quote) ? 'write' : 'execute'), ...means };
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
      const opening = reading.description.slice(0, reading.sentences.slice(0, 3).at(-1)?.span.end);
      const claim = quoteClaim(SAVES_FILE, opening);
      if (claim && !(signals.some(isFirmRead) && /^\w+(?:ed|en)\b/.test(claim.quote)))
        return { ...firm('write'), ...claim };
      const [target] = pathInputs(reading);
      const converts = reading.actions.some(
        ({ verb, rest }) => verb === 'convert' && rest.some(({ lemma }) => lemma === 'file'),
      );
      if (converts && target && !/markdown|text|json|base64|return/i.test(opening))
        return { ...likely('write'), ...quoteParameter(target) };
      const scaffolds =
        reading.actions[0]?.verb === 'generate' && target && /^(?:path|dir|directory)$/.test(target.name);
      return scaffolds ? { ...likely('write'), ...quoteParameter(target) } : undefined;
    },
  },
  {
    id: 'siblings/driver',
    meaning: 'Beside tools that click, to close, fill or switch a page or an element is driving too.',
    examples: [example('execute', 'close_page', 'Close the page.', { siblings: ['click'] })],
    nearMisses: [example('write', 'close_page', 'Close the page.')],
    find: ({ actions, headlineWords }, { signals, siblings: { driver } }) =>
      driver &&
      !namedAsReader(signals) &&
      actions.some(({ verb }) => OPERATES.has(verb)) &&
      ON_SCREEN.find(headlineWords)
        ? { ...firm('execute'), field: 'siblings', quote: driver }
        : undefined,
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
] satisfies ClueRule[];
