import { ASSETS, BILLING, FEEDS, INFORMATION, MARKETS, MONEY, NOT_MONEY } from '../lexicon/nouns.ts';
import { Terms } from '../lexicon/terms.ts';
import type { Action } from '../reading/action.ts';
import type { Reading } from '../reading/reading.ts';
import { example, firm, type VerbRule } from './rule.ts';

const COMMIT = `create make place submit send execute process initiate issue cancel void capture confirm approve authorize
  finalize finalise settle perform post broadcast sign new complete reverse request schedule do run start allocate renew`;
const ADJUST = 'set change adjust modify amend edit replace update add remove close open increase decrease upgrade';
const MOVE = 'transfer send swap bridge claim supply approve tip fund delegate wrap unwrap';
const COMMITS = new Terms(COMMIT);
const ADJUSTS = new Terms(ADJUST);
const MOVES = new Terms(MOVE);
const MONEY_VERBS = new Terms(COMMIT, ADJUST, MOVE, 'generate order bid write call enable disable pause resume');

/** No more than the name said again. */
const BARE_DESCRIPTION_LENGTH = 35;
const CHARGES = new Terms('charge refund payout withdrawal');
const REQUESTS_TO_PAY = new Terms('invoice payment+link payment+request');
const CASH = new Terms('money fund');
const STAKES = new Terms('leverage margin liquidity collateral position order stop+loss');
const ALLOWANCES = new Terms('allowance spending spender spend');
const CONTRACTS = new Terms('contract');
const OPEN_ORDERS = new Terms('pending+order open+order limit+order fungible');

export const MONEY_RULE: VerbRule = {
  id: 'object/money',
  meaning: 'An everyday verb commits money when its object is a payment, an order, an invoice or an asset.',
  examples: [
    example('financial', 'create_invoice', 'Issue an invoice to a customer.'),
    example('financial', 'cancelOrder', 'Cancel an open order.'),
    example('financial', 'send_tokens', 'Send tokens from the wallet to an address.'),
  ],
  nearMisses: [
    example('read', 'list_invoices', 'List the invoices of a customer.'),
    example('write', 'create_invoice_template', 'Create an invoice template.'),
    example('write', 'transfer_issue', 'Transfer an issue to another repository.'),
  ],
  interpret: (action, reading) => (commitsMoney(action, reading) ? firm('financial') : undefined),
};

function commitsMoney(action: Action, reading: Reading): boolean {
  const { verb, object, sure } = action;
  if (!MONEY_VERBS.has(verb) || NOT_MONEY.find(reading.headlineWords)) return false;
  if (verb === 'order') return sure;
  if (verb === 'bid') return action.rest[0]?.text === 'on';
  if (object.at(-1)?.lemma === 'renewal') return true;
  const isHttpMethod = verb === 'post' && object.length > 2;
  if (verb === 'generate') return !!REQUESTS_TO_PAY.endingAt(object);
  if (verb === 'write') return !!CONTRACTS.endingAt(object);
  if (COMMITS.has(verb) && !isHttpMethod && (MONEY.endingAt(object) || CHARGES.has(object[0]))) return true;
  if (object.at(-1)?.lemma === 'subscription') return isPaidSubscription(verb, reading);
  if (ADJUSTS.has(verb)) return !!CASH.endingAt(object) || (!!STAKES.endingAt(object) && isInMarket(reading));
  return MOVES.has(verb) && movesAssets(action, reading);
}

function movesAssets({ verb, object }: Action, reading: Reading): boolean {
  if (verb === 'approve' && ALLOWANCES.find(reading.headlineWords)) return true;
  // Outside a market, the token that is sent is a credential.
  if (ASSETS.endingAt(object)) return verb !== 'send' || object.at(-1)?.text !== 'token' || isInMarket(reading);
  return ['transfer', 'swap', 'bridge'].includes(verb) && isInMarket(reading) && !INFORMATION.endingAt(object);
}

function isPaidSubscription(verb: string, reading: Reading): boolean {
  if (FEEDS.find(reading.headlineWords)) return false;
  const isBare = reading.description.length < BARE_DESCRIPTION_LENGTH;
  return (
    verb === 'cancel' || isBare || (ADJUSTS.has(verb) && reading.parameters.length === 0) || mentions(BILLING, reading)
  );
}

function isInMarket(reading: Reading): boolean {
  return mentions(MARKETS, reading) || mentions(OPEN_ORDERS, reading);
}

function mentions(terms: Terms, { headlineWords, parameters }: Reading): boolean {
  return !!terms.find(headlineWords) || parameters.some(({ words }) => terms.find(words));
}
