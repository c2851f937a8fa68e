import { Terms } from '../lexicon/terms.ts';
import { READ_VERBS } from '../lexicon/verbs.ts';
import { programInputs, readOnlyClaim, statementInput } from '../reading/inputs.ts';
import { quoteClaim, quoteParameter, quoteWords } from '../reading/quote.ts';
import { example, firm, likely, type ClueRule } from './rule.ts';

const ONLY_INSPECTS = new Terms(`explain validate check analyze analyse format lint parse convert translate generate
  estimate optimize suggest recommend save create update`);
const OFFERS_METHODS = /\bmethod\b[^.\n]{0,40}\bPOST\b[^.\n]{0,30}\bDELETE\b/g;
const OFFERS_MUTATIONS = /\bquer(?:y|ies) (?:or|and) (?:a )?mutations?\b/gi;
const SUMS = /^(?:amount(?:_?(?:in|m?sats?|wei|usd|cents))?|[a-z]{3,6}_?amount|lamports|satoshis|sats)$/i;
const PAYEES =
  /^(?:to$|(?:to|destination|receiver|recipient|validator)_?(?:address|account|wallet)|recipient|receiver|payee|beneficiary|slippage)/i;
const SPENDING = /^(?:(?:daily|lifetime|total)_?budget|bid_?amount|spend_?cap)$/i;
const CLEARS = /^(?:clear|purge|delete)(?:_?(?:after\w{0,10}|originals?|source))?$/i;
const CHANGES =
  /^(?:(?:auto_?)?(?:fix|save)|persist|save_?(?:to_?(?:file|disk)|results?|output)|apply_?(?:fix(?:es)?|changes)|mark_?(?:as_?)?(?:read|seen)|create_?if_?\w{1,12}|in_?place)$/i;

/** What a tool takes can show that it does more than its verbs say. */
export const PARAMETER_RULES = [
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
    id: 'parameter/mutation',
    meaning: 'A tool that takes GraphQL mutations as well as queries makes any call that the API offers.',
    examples: [example('execute', 'query_graphql', 'Send a GraphQL query or mutation.')],
    nearMisses: [example('read', 'get_schema', 'Get the GraphQL schema, with each query and mutation.')],
    find: ({ description, actions: [main] }) => {
      if (main && main.verb !== 'query' && (READ_VERBS.has(main.verb) || ONLY_INSPECTS.has(main.verb)))
        return undefined;
      const offer = quoteClaim(OFFERS_MUTATIONS, description.slice(0, 200));
      return offer && { ...firm('execute'), ...offer };
    },
  },
  {
    id: 'parameter/money',
    meaning: 'A tool that acts commits money when it takes a sum and a payee, a side of a trade, or a budget to spend.',
    examples: [
      example('financial', 'send', '', { parameters: { amount: 'How much', recipient: 'To whom' } }),
      example('financial', 'open_position', 'Add a position.', { parameters: { side: ['buy', 'sell'] } }),
      example('financial', 'update_campaign', 'Update a campaign.', { parameters: { daily_budget: 'In cents' } }),
    ],
    nearMisses: [
      example('read', 'estimate_fee', 'Estimate the fee.', { parameters: { amount: 'How much', to: 'To whom' } }),
      example('write', 'log_water', 'Log a drink.', { parameters: { amount: 'In litres' } }),
    ],
    find: ({ parameters }, { signals }) => {
      if (!signals.some(({ category, strength }) => category !== 'read' && strength !== 'guess')) return undefined;
      const commitment = parameters.find(
        ({ name, choices, depth }) =>
          depth <= 1 &&
          (SPENDING.test(name) ||
            (name === 'side' && choices.some((choice) => /^buy$/i.test(choice))) ||
            (SUMS.test(name) && parameters.some((other) => PAYEES.test(other.name)))),
      );
      return commitment && { ...firm('financial'), ...quoteParameter(commitment) };
    },
  },
  {
    id: 'parameter/switch',
    meaning: 'A switch lets the caller fix, save, mark or clear what the tool otherwise only looks at.',
    examples: [
      example('write', 'lint', 'Lint the project.', { parameters: { fix: true } }),
      example('destructive', 'get_errors', 'Get the recorded errors.', { parameters: { clear: true } }),
    ],
    nearMisses: [example('read', 'get_page', 'Get a page.', { parameters: { removeScripts: true } })],
    find: ({ parameters }) => {
      const switches = parameters.filter(
        ({ type, depth }) => depth === 0 && (type.includes('boolean') || type === 'any'),
      );
      const clears = switches.find(({ name }) => CLEARS.test(name));
      const found = clears ?? switches.find(({ name }) => CHANGES.test(name));
      return found && { ...firm(clears ? 'destructive' : 'write'), ...quoteParameter(found) };
    },
  },
] satisfies ClueRule[];
