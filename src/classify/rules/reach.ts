import type { Category } from '../../model/vocabulary.ts';
import * as subjects from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { READ_VERBS } from '../lexicon/verbs.ts';
import type { Action } from '../reading/action.ts';
import { statementInput, urlInputs } from '../reading/inputs.ts';
import { quoteAction, quoteClaim, quoteParameter, quoteTerm, quoteWords, type Quote } from '../reading/quote.ts';
import type { Reading } from '../reading/reading.ts';
import { FILES_RULE } from './files.ts';
import { example, type CapabilityRule } from './rule.ts';

const SENDS = new Terms(
  'send post publish reply forward tweet retweet broadcast notify email comment invite announce dial',
);
const COMPOSES = new Terms('create add write update edit submit make new schedule leave');
const DISCUSSED = new Terms('issue merge+request pull+request discussion thread');
const HOSTED_CODE = new Terms('github gitlab bitbucket gitea gitee remote repository');
const TAKES_APART = new Terms('encode decode');
const VISITS = new Terms('navigate scrape crawl browse visit goto');
const FETCHES = new Terms('fetch extract download open read load summarize');
const ON_THE_WEB = new Terms('url webpage website web+page http');
const REQUESTS_ADDRESS =
  /\b(?:from|of|at|fetch(?:es)?|open|load|via) (?:(?:an?|the|any|given|specified?|specific|provided|multiple|list|of|web) ){0,4}(?:urls?|web ?pages?|websites?)\b|\bHTTP (?:GET|request)/gi;
const PAGES = new Terms('page snapshot text element');
const COMPUTES = new Terms(
  'add subtract multiply divide hash encrypt decrypt solve parse generate calculate compute convert validate encode decode format render plot translate estimate',
);

const returnsData = (category: Category, { actions }: Reading): boolean =>
  category === 'read' ||
  actions.some(
    ({ verb, sure, follows }) =>
      sure && !(follows && verb === 'return') && verb !== 'give' && (READ_VERBS.has(verb) || verb === 'download'),
  );

/** Where the tool requests an address that the caller gives. */
function visitedAddress(reading: Reading, category: Category): Quote[] {
  const { actions, headline, parameters } = reading;
  if (TAKES_APART.has(actions[0]?.verb)) return [];
  const inputs = urlInputs(reading).filter(({ depth }) => depth <= 1);
  if (inputs.length === 0 && parameters.length > 0) return [];
  const said = quoteTerm(ON_THE_WEB, headline);
  const visits = actions.some(({ verb }) => VISITS.has(verb));
  const requested = inputs.filter(({ words, name, description }) => {
    if (
      /base_?ur|^(?:repo|project|redirect|server|instance|region|git)/i.test(name) ||
      (/uri$/i.test(name) && !/http|url/i.test(description))
    )
      return false;
    if (/webhook|callback/i.test(name)) return true;
    return category === 'write'
      ? said !== undefined
      : words.length === 1 || said !== undefined || visits || category === 'read';
  });
  if (requested.length > 0) return requested.map(quoteParameter);
  if (parameters.length > 0) return [];
  // With no schema to go by, the wording has to say it.
  const claim = visits && said ? said : quoteClaim(REQUESTS_ADDRESS, reading.description.slice(0, 200));
  const named = FETCHES.has(actions[0]?.verb) && !reading.description ? said : undefined;
  return [claim ?? named].filter((quote) => quote !== undefined);
}

/** A file pushed to a hosted repository, or a note left on an issue, is read by whoever can see that place. */
function sharedWriting({ actions, headlineWords, parameters }: Reading): Action | undefined {
  return actions.find(({ verb, object }) => {
    const head = object.at(-1)?.lemma;
    if (head === 'note') return COMPOSES.has(verb) && DISCUSSED.find(headlineWords);
    if (head !== 'file' && head !== 'commit' && verb !== 'push') return false;
    const isHosted = HOSTED_CODE.find(headlineWords) ?? parameters.some(({ name }) => name === 'branch');
    return (
      (verb === 'push' || COMPOSES.has(verb)) && isHosted && !parameters.some(({ name }) => /repo_?path/i.test(name))
    );
  });
}

/** What a tool can reach, and what can reach the model through it. */
export const REACH_RULES = [
  FILES_RULE,
  {
    id: 'capability/private-data',
    capability: 'private-data',
    meaning:
      'The tool returns data that is said to be the user’s, records of a kind that is kept private, or anything from a server whose other tools keep records.',
    examples: [
      example('read', 'list_customers', 'List customers.'),
      example('read', 'get_widget', 'Get a widget.', { siblings: ['update_widget'] }),
    ],
    nearMisses: [example('read', 'get_forecast', 'Get the weather forecast for a city.')],
    find: (reading, { category, siblings }) => {
      const { headline, headlineWords, actions, name } = reading;
      if (category === 'execute') return [statementInput(reading)];
      if (
        category !== 'read' ||
        COMPUTES.has(actions[0]?.verb) ||
        subjects.GENERIC_SUBJECTS.find(name.words.slice(-2).filter(({ text }) => text !== 'tool'))
      )
        return [];
      const owned = quoteTerm(subjects.OWNERSHIP, headline);
      if (owned) return [owned];
      const isPublic = subjects.PUBLIC_SUBJECTS.find(headlineWords) !== undefined;
      if (siblings.mostlyPublic && (isPublic || !siblings.keeper)) return [];
      const record = quoteTerm(subjects.PRIVATE_RECORDS, headline) ?? statementInput(reading);
      if (record) return isPublic && !siblings.keeper ? [] : [record];
      return siblings.keeper && !siblings.driver && !isPublic ? [{ field: 'siblings', quote: siblings.keeper }] : [];
    },
  },
  {
    id: 'capability/untrusted-input',
    capability: 'untrusted-input',
    meaning: 'The tool returns text that strangers can write: pages, search results, mail, chat, issues, comments.',
    examples: [
      example('read', 'list_comments', 'List the comments on a post.'),
      example('read', 'fetch', 'Fetch a page.', { parameters: { url: 'Its address' } }),
    ],
    nearMisses: [example('read', 'get_message_count'), example('write', 'send_message', 'Send a message.')],
    find: (reading, { category, siblings }) => {
      const { name, headline, actions } = reading;
      // After a browser goes to a page, that page is what the model is shown.
      if (category === 'execute' && VISITS.has(actions[0]?.verb)) return visitedAddress(reading, category).slice(0, 1);
      if (!returnsData(category, reading) || (COMPUTES.has(actions[0]?.verb) && actions[0]?.verb !== 'convert'))
        return [];
      const [address] = visitedAddress(reading, category);
      if (address) return [address];
      if (subjects.ABOUT_TEXT.endingAt(name.words) && !name.words.some(({ text }) => text === 'by')) return [];
      for (const passage of headline) {
        const means = passage.words.findIndex(({ text }) => text === 'by');
        const words = passage.words.slice(0, means > 0 ? Math.min(means, 10) : 10);
        const at = words.findIndex(
          (_, index) =>
            subjects.OPEN_TEXT.endingAt(words, index) &&
            !subjects.ABOUT_TEXT.has(words[index + 1]) &&
            !(words[index] === actions[0]?.word),
        );
        if (at >= 0) return [quoteWords(passage, subjects.OPEN_TEXT.endingAt(words, at) ?? [])];
      }
      if (siblings.driver)
        return name.words.some(({ text }) => text === 'screenshot') ? [] : [quoteTerm(PAGES, headline)];
      const search = actions.find(({ verb }) => verb === 'search');
      const searchesOutside = search && !siblings.keeper && !subjects.CURATED.find(reading.headlineWords);
      return searchesOutside ? [quoteAction(search)] : [];
    },
  },
  {
    id: 'capability/outbound',
    capability: 'outbound',
    meaning:
      'The tool sends, posts, pushes or publishes the caller’s text, or requests an address that the caller chooses.',
    examples: [
      example('write', 'send_email', 'Send an email.'),
      example('write', 'update_issue', 'Update an issue.'),
      example('write', 'put_file', 'Create a file in a repository.'),
      example('read', 'fetch', 'Fetch a page.', { parameters: { url: 'Its address' } }),
    ],
    nearMisses: [
      example('write', 'create_draft', 'Create a draft email.'),
      example('read', 'get_post', 'Get a post.'),
      example('write', 'create_note', 'Create a note.'),
    ],
    find: (reading, { category }) => {
      const addresses = category === 'destructive' ? [] : visitedAddress(reading, category);
      if (category !== 'write') return addresses;
      const isDraft = reading.name.words.some(({ lemma }) => lemma === 'draft');
      const sends = reading.actions.find(({ verb, object, sure, passage }) => {
        if (SENDS.has(verb) && (sure || (verb !== 'post' && passage.field === 'name'))) return true;
        return (
          (COMPOSES.has(verb) || verb === 'post') &&
          !isDraft &&
          subjects.MESSAGES.endingAt(object) &&
          !(verb === 'add' && /issue|ticket/.test(object.at(-1)?.lemma ?? ''))
        );
      });
      const publishes = sends ?? (isDraft ? undefined : sharedWriting(reading));
      return [publishes && quoteAction(publishes), ...addresses];
    },
  },
] satisfies CapabilityRule[];
