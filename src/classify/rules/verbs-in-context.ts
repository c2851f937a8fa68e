import * as nouns from '../lexicon/nouns.ts';
import { Terms } from '../lexicon/terms.ts';
import { CONTROL_VERBS, LIGHT_VERBS, NOUN_LIKE, RUN_VERBS } from '../lexicon/verbs.ts';
import type { Action } from '../reading/action.ts';
import { readOnlyClaim, statementInput } from '../reading/inputs.ts';
import type { Reading } from '../reading/reading.ts';
import { IDIOM_RULES } from './idioms.ts';
import { MONEY_RULE } from './money.ts';
import { example, firm, guess, likely, type VerbRule } from './rule.ts';

const TAKES_OFF = new Terms('remove delete clear reset');
const INSPECTED = new Terms('code text prompt file content input result');
const STORES = new Terms('collection project folder trash');
const CREATES = new Terms('create make build draw new');
const RUNS_SOMETHING = new Terms('cancel end scale');
const ROLLS_OUT = new Terms('build upgrade downgrade rollback test');
const SAFE_METHODS = new Terms('get head options');
const BEGINS = new Terms('start begin initiate open end resolve');
const OPERATES = new Terms(`select fill open close switch go visit refresh reload resize move focus set upload handle
  accept dismiss enter input play pause resume turn toggle control navigate send choose activate new create submit
  adjust launch start stop connect lock unlock rotate print land emulate simulate perform interact drop change
  minimize maximize mute unmute`);
const CONTAINERS = new Terms('docker dockerfile container kubernetes cluster deployment replica workload');
const DESTINATIONS = new Terms('url page webpage website back forward link element app application editor home');

const takesStatement = ({ verb, object }: Action): boolean =>
  (['run', 'execute', 'exec'].includes(verb) || LIGHT_VERBS.has(verb)) &&
  object.some(({ lemma }) => ['query', 'statement'].includes(lemma) || nouns.DATABASE_LANGUAGES.has(lemma));

/** Verbs whose meaning depends on their object. They are tried before the plain verbs, in this order. */
export const CONTEXT_RULES = [
  MONEY_RULE,
  ...IDIOM_RULES,
  {
    id: 'object/detached',
    meaning: 'Taking off a label, a reaction or a member, or taking a thing out of a list, deletes no data.',
    examples: [
      example('write', 'remove_label', 'Remove a label from an issue.'),
      example('write', 'remove_track', 'Remove a track from a playlist.'),
    ],
    nearMisses: [
      example('destructive', 'delete_label', 'Delete a label for good.'),
      example('destructive', 'remove', 'Remove a document from a collection.'),
    ],
    interpret: ({ verb, object }, { headlineWords: words, name }) => {
      if (!TAKES_OFF.has(verb)) return undefined;
      const from = words.findLastIndex(({ text }) => text === 'from');
      const isDeletion = words.some(({ lemma }) => lemma === 'delete' || lemma === 'permanently');
      if (object.at(-1)?.lemma === 'reaction' || name.words.at(-1)?.lemma === 'reaction') return firm('write');
      if (verb === 'delete') return undefined;
      if (verb === 'reset' && object.at(-1)?.lemma === 'password') return firm('write');
      if (isDeletion) return undefined;
      const source = verb === 'remove' && from >= 0 ? nouns.COLLECTIONS.find(words.slice(from, from + 6)) : undefined;
      const leavesList = source && !(STORES.has(source[0]) && nouns.CONTENTS.find(name.words.concat(object)));
      return nouns.ATTACHMENTS.endingAt(object) || leavesList ? firm('write') : undefined;
    },
  },
  {
    id: 'object/lookup',
    meaning: 'To run a search, a calculation or a query that is declared read-only is only to read.',
    examples: [
      example('read', 'web', 'Performs a web search.'),
      example('read', 'execute_query', 'Run a read-only SQL query.', { parameters: { sql: 'The statement' } }),
    ],
    nearMisses: [example('execute', 'execute_query', 'Run a SQL query.', { parameters: { sql: 'The statement' } })],
    interpret: (action, reading) => {
      const { verb, object } = action;
      if (takesStatement(action)) {
        if (readOnlyClaim(reading)) return firm('read');
        return !statementInput(reading) && nouns.SEARCH_LANGUAGES.find(reading.headlineWords)
          ? likely('read')
          : undefined;
      }
      if (/^(?:make|send|perform)$/.test(verb) && object.some(({ text }) => SAFE_METHODS.has(text)))
        return firm('read');
      if (verb === 'execute' && /^(?:promql|logql|jsonpath|xpath)$/.test(object[0]?.text ?? '')) return likely('read');
      const carries = LIGHT_VERBS.has(verb) || ['run', 'execute', 'make', 'start'].includes(verb);
      if (carries && nouns.LOOKUPS.find(object) && !nouns.JOBS.endingAt(object)) return likely('read');
      const isArithmetic =
        (['add', 'evaluate', 'eval'].includes(verb) && isAboutNumbers(reading)) ||
        (verb === 'raise' && action.rest.some(({ text }) => text === 'power'));
      return isArithmetic ? firm('read') : undefined;
    },
  },
  {
    id: 'object/controls',
    meaning: 'Opening, selecting or switching is driving when it happens in a browser, on a desktop or on a device.',
    examples: [
      example('execute', 'select_option', 'Select an option in a dropdown.'),
      example('execute', 'navigate', 'Navigate to a URL.'),
    ],
    nearMisses: [example('write', 'close_issue', 'Close an issue.')],
    interpret: ({ verb, object, rest, passage, sure }, { parameters, headlineWords }) => {
      if (verb === 'use')
        return object[0]?.text === 'computer' || object[0]?.text === 'browser' ? firm('execute') : undefined;
      if (verb === 'activate' && object.at(-1)?.lemma === 'scene') return firm('execute');
      if (!OPERATES.has(verb)) return undefined;
      const travels = ['navigate', 'go', 'open', 'reload'].includes(verb);
      if (travels && (DESTINATIONS.find(rest.slice(0, 5)) || (verb === 'navigate' && rest.length === 0))) {
        return firm('execute');
      }
      const keepsRecords = ['create', 'new', 'set', 'send', 'upload', 'change', 'submit', 'move'].includes(verb);
      const controlled = keepsRecords
        ? (nouns.OPERATED.endingAt(object) ?? ((verb === 'set' || verb === 'move') && nouns.MACHINES.endingAt(object)))
        : (nouns.CONTROLS.find(sure ? headlineWords : passage.words) ??
          parameters.find(({ name }) => name === 'selector'));
      if (!controlled || (object.at(-1)?.text === 'cursor' && object.at(-2)?.text === 'read')) return undefined;
      return sure || passage.words[0]?.lemma === verb ? firm('execute') : likely('execute');
    },
  },
  {
    id: 'object/occasion',
    meaning:
      'Starting, opening or resolving a game, a ticket or a project, or tracking an event, changes state, and runs nothing.',
    examples: [example('write', 'start_game', 'Start a new game.'), example('write', 'open_ticket', 'Open a ticket.')],
    nearMisses: [example('execute', 'start_server', 'Start the server.')],
    interpret: ({ verb, object }) => {
      if ((verb === 'open' || verb === 'load') && nouns.WORKPIECES.endingAt(object)) return likely('write');
      if (verb === 'track')
        return ['event', 'pageview'].includes(object.at(-1)?.lemma ?? '') ? firm('write') : undefined;
      return BEGINS.has(verb) && nouns.OCCASIONS.endingAt(object) ? firm('write') : undefined;
    },
  },
  {
    id: 'object/job',
    meaning:
      'Starting, stopping or calling is executing when its object is a job, a service, a program, a database statement or an API.',
    examples: [
      example('execute', 'stop_container', 'Stop a running container.'),
      example('execute', 'cancel_pipeline', 'Cancel a pipeline.'),
      example('execute', 'create_deployment', 'Create a deployment.'),
      example('execute', 'build_image', 'Create an image from a Dockerfile.'),
      example('execute', 'attach', 'Attach to a running process.'),
      example('execute', 'set_replicas', 'Update the scale of a workload.'),
    ],
    nearMisses: [example('read', 'get_run_status', 'Get the status of a run.')],
    interpret: (action, reading) => {
      const { verb, object, sure, passage, word } = action;
      if (takesStatement(action) || feedsShell(action) || changesWhatRuns(action, reading)) return firm('execute');
      if (verb === 'test' && action.rest.length === 0 && passage.field === 'name') return guess('execute');
      if (ROLLS_OUT.has(verb) && nouns.SOFTWARE.endingAt(object)) return firm('execute');
      if (verb === 'run' && sure && passage.field === 'name' && object.length > 0) return firm('execute');
      if (verb === 'create' && nouns.RUNS.endingAt(object) && object.at(-2)?.lemma !== 'cron') return firm('execute');
      if (['make', 'send', 'perform'].includes(verb) && isApiCall(passage.source.slice(word.end, word.end + 60))) {
        return firm('execute');
      }
      if (verb === 'evaluate')
        return nouns.CODE.find(object) && object.at(-1)?.lemma !== 'quality' ? firm('execute') : undefined;
      const controls = CONTROL_VERBS.has(verb) || RUN_VERBS.has(verb) || RUNS_SOMETHING.has(verb);
      if (!controls || !(nouns.JOBS.endingAt(object) ?? nouns.CODE.endingAt(object))) return undefined;

      return sure || passage.words[0] === word ? firm('execute') : likely('execute');
    },
  },
  {
    id: 'object/probe',
    meaning: 'Scanning ports or a network, or testing a target for injection, runs probes against other machines.',
    examples: [example('execute', 'scan_ports', 'Scan the open ports of a host.')],
    nearMisses: [example('read', 'scan_table', 'Scan the items of a table.')],
    interpret: ({ verb, rest, passage }, { headlineWords }) => {
      if (verb !== 'scan' && verb !== 'test') return undefined;
      const target = nouns.NETWORK_TARGETS.find(passage.field === 'name' ? passage.words : rest);
      if (!target || INSPECTED.find(headlineWords)) return undefined;
      return verb === 'scan' || /^(?:xss|injection)$/.test(target[0]?.text ?? '') ? likely('execute') : undefined;
    },
  },
  {
    id: 'object/provision',
    meaning: 'A generated domain, webhook or invitation is kept by the server, so generating it is a write.',
    examples: [example('write', 'generate_invite_link', 'Generate an invite link.')],
    nearMisses: [example('read', 'generate_webhook_handler', 'Generate sample code for a webhook.')],
    interpret: ({ verb, object }) =>
      verb === 'generate' && nouns.PROVISIONS.endingAt(object) ? likely('write') : undefined,
  },
  {
    id: 'object/rendering',
    meaning: 'Making a chart, an image or a summary, or downloading something only to return it, is reading.',
    examples: [example('read', 'create_pie_chart', 'Create a pie chart from the data and return it as an image.')],
    nearMisses: [example('write', 'create_chart', 'Create a chart in a worksheet.')],
    interpret: ({ verb, object }, { headline, headlineWords, parameters, actions }) => {
      if (verb === 'download')
        return headlineWords.some(({ lemma }) => lemma === 'return') ? likely('read') : undefined;
      if (!CREATES.has(verb)) return undefined;
      const [name, lead] = headline;
      const generates = actions[0]?.passage === name && actions[0]?.verb === 'generate';
      if (!generates && !nouns.RENDERINGS.endingAt(object)) return undefined;
      const isPlaced = lead?.words.some(({ text }) => ['in', 'on', 'new'].includes(text));
      return isPlaced || parameters.some(({ words }) => ['id', 'path', 'name'].includes(words.at(-1)?.lemma ?? ''))
        ? undefined
        : likely('read');
    },
  },
  {
    id: 'object/information',
    meaning: 'A word that can be a noun or a verb is a noun when it is followed by a word such as status or history.',
    examples: [example('read', 'transfer_history'), example('read', 'build_status', 'Status of the latest build.')],
    nearMisses: [example('write', 'update_status', 'Update the status of a ticket.')],
    interpret: ({ verb, sure, object }) =>
      !sure &&
      NOUN_LIKE.has(verb) &&
      nouns.REPORTS.endingAt(object) &&
      !['set', 'update', 'post', 'put', 'patch', 'change'].includes(verb)
        ? guess('read')
        : undefined,
  },
] satisfies VerbRule[];

function isAboutNumbers({ headlineWords, parameters }: Reading): boolean {
  const takesOperands = parameters.length === 2 && parameters.every(({ name }) => name.length === 1);
  const isSum = headlineWords.some((word, at) => word.text === 'two' && nouns.NUMBERS.has(headlineWords[at + 1]));
  return takesOperands || isSum || headlineWords.some(({ text }) => /^(?:math|arithmetic|addition$)/.test(text));
}

function isApiCall(text: string): boolean {
  return /(?:\b|_)(?:api|https?|rest|graphql|rpc|raw)[ _-]?(?:\w{1,10} )?(?:request|call)/i.test(text);
}

function changesWhatRuns({ verb, object, rest }: Action, { headlineWords }: Reading): boolean {
  const head = object.at(-1)?.lemma ?? '';
  switch (verb) {
    case 'build':
      return head === 'image' && !!CONTAINERS.find(headlineWords);
    case 'attach':
      return rest.slice(0, 4).some(({ lemma }) => lemma === 'process' || lemma === 'debugger');
    case 'undo':
    case 'rollback':
      return /^(?:rollout|deployment|release)$/.test(head);
    case 'update':
    case 'set':
      return head === 'scale' && !!CONTAINERS.find(headlineWords);
    case 'process':
    case 'confirm':
      return head === 'command' || head === 'execution';
    case 'forward':
      return head === 'port';
    case 'cancel':
      return object[0]?.text === 'running';
    default:
      return false;
  }
}

function feedsShell({ verb, object, rest }: Action): boolean {
  if (verb === 'send' && ['command', 'signal'].includes(object.at(-1)?.lemma ?? '')) return true;
  return (
    (verb === 'send' || verb === 'write') &&
    rest.slice(0, 7).some(({ lemma }) => /^(?:terminal|shell|stdin|repl|process)$/.test(lemma)) &&
    object.at(-1)?.lemma !== 'script'
  );
}
