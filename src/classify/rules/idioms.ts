import { IDIOMS, PHRASAL_VERBS } from '../lexicon/idioms.ts';
import { Terms } from '../lexicon/terms.ts';
import { example, firm, type VerbRule } from './rule.ts';

const PARTICLES = new Terms('up down in out on off over to from cycle');
const IDIOM_VERBS = new Set(IDIOMS.flatMap(({ verbs }) => verbs));

/** Fixed expressions, whose verb alone would mislead. */
export const IDIOM_RULES = [
  {
    id: 'idiom/phrasal',
    meaning: 'Some verbs take their meaning from the word beside them: check in, top up, shut down, cherry-pick.',
    examples: [
      example('write', 'check_in_guest', 'Check in a guest.'),
      example('financial', 'top_up', 'Top up a balance.'),
      example('execute', 'power_off', 'Power off the machine.'),
      example('write', 'cherry_pick'),
    ],
    nearMisses: [example('read', 'check_stock', 'Check the stock in a shop.')],
    interpret: ({ verb, word, rest: [next], passage: { words } }) => {
      if (verb === 'pick' && words[words.indexOf(word) - 1]?.text === 'cherry') return firm('write');
      if (!next || !PARTICLES.has(next)) return undefined;
      const phrase = [{ text: verb, lemma: verb }, next];
      const [category] = PHRASAL_VERBS.find(([, phrases]) => phrases.endingAt(phrase)) ?? [];
      return category && firm(category);
    },
  },
  {
    id: 'idiom/object',
    meaning: 'Some verbs do more with one object than with any other: submit a job, take a note, record a payment.',
    examples: [
      example('execute', 'submit_job', 'Submit a job to the cluster.'),
      example('write', 'jot', 'Take a note.'),
      example('financial', 'record_payment', 'Record a payment against an invoice.'),
      example('destructive', 'close_account', 'Permanently close an account.'),
    ],
    nearMisses: [
      example('write', 'submit_form', 'Submit an expense claim.'),
      example('write', 'close_account', 'Close an account. It can be opened again.'),
      example('read', 'resolve_name', 'Resolve a name to an address.'),
    ],
    interpret: ({ verb, object, rest }, { headlineWords }) => {
      // In `issue_report`, the object stands first and the last word is a noun.
      if (rest.length === 0 || !IDIOM_VERBS.has(verb)) return undefined;
      const found = IDIOMS.find(
        ({ verbs, objects, topics }) =>
          verbs.includes(verb) && objects.endingAt(object) && (!topics || topics.find(headlineWords)),
      );
      return found && firm(found.category);
    },
  },
] satisfies VerbRule[];
