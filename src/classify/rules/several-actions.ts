import { Terms } from '../lexicon/terms.ts';
import { isFreeText } from '../reading/inputs.ts';
import { nameActions } from '../reading/name-actions.ts';
import type { Quote } from '../reading/quote.ts';
import type { Reading, ReadParameter } from '../reading/reading.ts';
import { readName, readProse } from '../reading/words.ts';
import { gravest, interpret, verbsAnywhere } from './interpret.ts';
import { example, type ClueRule, type Sense } from './rule.ts';
import { hasNothingFirm, namedAsReader } from './signals.ts';

const SELECTORS = new Terms('action operation op method command subcommand mode verb');
const WATCHES = new Terms('watch subscribe listen');
const COMMITS = new Terms('commit');
const UMBRELLAS = new Terms('manage manager management operation crud handle admin administer unified write');
const OFFERS_ACTIONS = /\b(?:actions?|operations?)(?: \w{1,12}){0,2}:/i;

/** For one tool that does several things. */
export const SEVERAL_ACTION_RULES = [
  {
    id: 'parameter/action',
    meaning: 'A parameter chooses the action. The tool is judged by the gravest choice.',
    examples: [
      example('destructive', 'pages', 'Work with pages.', { parameters: { action: ['get', 'update', 'delete'] } }),
      example('destructive', 'notes', '', { parameters: { operation: 'One of: list, add, delete' } }),
    ],
    nearMisses: [
      example('read', 'list_events', 'List audit events.', { parameters: { action: ['create', 'delete'] } }),
      example('read', 'watch_changes', 'Watch for changes.', { parameters: { operations: ['insert', 'delete'] } }),
    ],
    find: (reading, { signals }) => {
      const selectors = reading.parameters.filter(choosesAction);
      if (selectors.length === 0) return undefined;
      const choices = selectors.flatMap((parameter) => {
        const offered = actionsOffered(parameter, reading);
        // On a tool that is named as a reader, such a parameter is a filter, unless reading is one of the choices.
        const isFilter =
          namedAsReader(signals) && !(parameter.required && offered.some(({ category }) => category === 'read'));
        if (isFilter || WATCHES.has(reading.actions[0]?.verb)) return [];
        // A file that a commit deletes stays in the history.
        if (parameter.depth > 0 && COMMITS.find(reading.headlineWords)) return [];
        // A mode such as "append" or "clear" only varies what a plain verb already says.
        const isVariant = parameter.name === 'mode' && !hasNothingFirm(signals);
        return isVariant ? offered.filter(({ quote }) => /^delete/i.test(quote)) : offered;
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
] satisfies ClueRule[];

function choosesAction({ words, depth, name }: ReadParameter): boolean {
  return depth <= 1 && (!!SELECTORS.endingAt(words) || /^(?:action|operation)_?type$/i.test(name));
}

/** From its list of choices or, with no list, from its description. */
function actionsOffered(parameter: ReadParameter, reading: Reading): (Sense & Quote)[] {
  const { field, name, description, choices } = parameter;
  if (isFreeText(parameter) && /action|operation/i.test(name)) {
    return verbsAnywhere([readProse(field, description)], reading).filter(({ quote }) => !/^execut/i.test(quote));
  }
  return choices.flatMap((choice) => {
    const [action] = nameActions(readName(field, choice));
    const sense = action && (action.sure || name !== 'mode') && interpret({ ...action, sure: true }, reading);
    return sense ? [{ ...sense, field, quote: choice }] : [];
  });
}
