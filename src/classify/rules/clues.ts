import { Terms } from '../lexicon/terms.ts';
import { READ_VERBS } from '../lexicon/verbs.ts';
import { outputPathInput, pathInputs } from '../reading/inputs.ts';
import { quoteClaim, quoteParameter } from '../reading/quote.ts';
import { hasNothingFirm, isFirmRead, namedAsReader } from './signals.ts';
import { example, firm, likely, type ClueRule } from './rule.ts';

const EDITS = new Terms('format transform optimize optimise pull group flip select');
const OPERATES = new Terms(
  'close switch select fill upload set open resize accept dismiss handle move focus new enter send',
);
const ON_SCREEN = new Terms('browser page element form field input key app application alert frame text');
const RECORDS = new Terms('card task issue ticket contact customer deal opportunity project invoice order');
const MAKERS = new Terms('generate convert extract');
const DOCUMENTS = new Terms('presentation document project file video audio frame wallet key token secret password');
const SAVES_FILE =
  /\b(?:sav(?:e|es|ed|ing)|writ(?:e|es|ing|ten)|export(?:s|ed)?|download(?:s|ed)?|stor(?:e|es)|renders?)\b[^.\n]{0,50}?\b(?:to|in|into|as|on) (?:[\w'’-]{1,20} ){0,4}(?:files?|disk|directory|folder|path|filesystem|desktop)\b|\b(?:to|into) a (?:new |local )?file\b|\bsaves? (?:it |them )?locally\b|保存[到至为]|に保存|\binto an? (?:\w{1,12} ){1,2}file\b/gi;
const BY_ACTING = /\bby (?:sending|(?:executing|running)(?: it)?)\b/gi;
const WARNS_OF_LOSS =
  /\b(?:data|changes|files|contents?|snapshots)\b[^.\n]{0,40}\bwill be (?:permanently )?(?:lost|erased|wiped|destroyed|deleted)\b|\bforce[- ]push\b[^.\n]{0,20}\boverwrit\w{1,3}|\b(?:overwrites?|erases?|wipes?|discards?) all (?:\w{1,12} ){0,2}(?:data|changes)\b/gi;
const LEAVES_RESULT =
  /\b(?:of|about) the newly (?:created|added)\b|\b(?:load|insert|import)s? [^.\n]{1,40} into (?:the|an?|your) (?:\w{1,12} )?(?:database|table|index|store)\b/gi;
const STATES = new Terms('status state power lifecycle');
const OFFERS_RUN_STATES =
  /\bstart(?:,| or| and|\/) ?(?:\w{1,10}, ){0,2}(?:\w{1,10} or )?stop\b|\b(?:running|power) state\b/gi;

/** Evidence beside the main verbs that a tool does more than they say. */
export const CLUE_RULES = [
  {
    id: 'description/means',
    meaning: 'The tool checks something by sending or running it, which has the effects of doing so.',
    examples: [
      example('write', 'test_hook', 'Test a webhook by sending an event to it.'),
      example('execute', 'analyze_speed', 'Analyze a statement by executing it ten times.'),
    ],
    nearMisses: [example('read', 'test_hook', 'Test a webhook without sending anything.')],
    find: ({ sentences: [first] }, { signals }) => {
      const means = first && quoteClaim(BY_ACTING, first.text);
      if (means?.quote.endsWith(' it')) return { ...firm('execute'), ...means };
      if (!means || namedAsReader(signals)) return undefined;
      return { ...likely(/send/i.test(means.quote) ? 'write' : 'execute'), ...means };
    },
  },
  {
    id: 'description/loss',
    meaning: 'A tool that changes something, and warns that existing data will be lost, discards that data.',
    examples: [example('destructive', 'restore_disk', 'Restore a disk. All current data will be lost.')],
    nearMisses: [
      example('write', 'restore_disk', 'Restore a disk. No data will be lost.'),
      example('read', 'preview_restore', 'Preview which data will be lost.'),
    ],
    find: ({ description, actions }, { signals }) => {
      const changes = signals.some(({ category }) => category === 'write') && !namedAsReader(signals);
      const loss = changes && !READ_VERBS.has(actions[0]?.verb) && quoteClaim(WARNS_OF_LOSS, description.slice(0, 600));
      return loss ? { ...firm('destructive'), ...loss } : undefined;
    },
  },
  {
    id: 'description/result',
    meaning: 'A tool that returns something “newly created”, or loads data into a store, has changed stored state.',
    examples: [
      example('write', 'lattice', 'Generate a lattice. Returns the id of the newly created structure.'),
      example('write', 'seed', 'Load sample rows. Use it to load test data into the database.'),
    ],
    nearMisses: [example('read', 'list_pools', 'Returns the newly created pools.')],
    find: ({ description }, { signals }) => {
      const claim =
        hasNothingFirm(signals.filter(({ field }) => field === 'name')) &&
        quoteClaim(LEAVES_RESULT, description.slice(0, 300));
      return claim ? { ...firm('write'), ...claim } : undefined;
    },
  },
  {
    id: 'description/run-state',
    meaning: 'To change a status is to start or stop something when starting and stopping are among the choices.',
    examples: [
      example('execute', 'set_status', 'Set the status of a worker (start, pause or stop).'),
      example('execute', 'set_power', 'Set the state.', { parameters: { state: ['start', 'stop'] } }),
    ],
    nearMisses: [example('write', 'set_range', 'Set the range (start, stop and step).')],
    find: ({ sentences: [first], parameters, headlineWords }, { signals }) => {
      if (!signals.some(({ category }) => category === 'write') || !STATES.find(headlineWords)) return undefined;
      const choice = parameters.find(
        ({ words, choices }) => STATES.endingAt(words) && choices.some((one) => /^(?:stop|restart)$/i.test(one)),
      );
      const offer = choice ? quoteParameter(choice) : first && quoteClaim(OFFERS_RUN_STATES, first.text);
      return offer && { ...firm('execute'), ...offer };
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
      if (claim && !(signals.some(isFirmRead) && /^(?:\w+(?:ed|en)|into)\b/.test(claim.quote)))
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
      const loadsInto = main.verb === 'load' && / (?:into|onto|as) /.test(description.slice(0, 200));
      const convertsRecord = main.verb === 'convert' && RECORDS.endingAt(main.rest);
      const editsInPlace =
        (loadsInto || convertsRecord || EDITS.has(main.verb)) && !/\breturn(?!s:)/i.test(description.slice(0, 200));
      return makesDocument || editsInPlace ? { ...likely('write'), field: 'siblings', quote: keeper } : undefined;
    },
  },
] satisfies ClueRule[];
