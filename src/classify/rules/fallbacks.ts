import { ARTICLES, FILLERS, LEAD_INS, PREPOSITIONS } from '../lexicon/grammar.ts';
import { VERBS } from '../lexicon/verbs.ts';
import { objectIn } from '../reading/action.ts';
import type { Reading } from '../reading/reading.ts';
import { CODE, INFORMATION } from '../lexicon/nouns.ts';
import { PUBLIC_SUBJECTS } from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { quoteParameter, quoteTerm, quoteWords } from '../reading/quote.ts';

import { gravest, verbsAnywhere } from './interpret.ts';
import { example, guess, likely, type ClueRule } from './rule.ts';
import { hasNothingFirm, hasOnlyGuesses } from './signals.ts';

const LOOKUP_PARAMETERS = new Terms('query q keyword search limit offset page question');

const DEEDS = [
  ['destructive', new Terms('remover cleaner deleter killer uninstaller')],
  [
    'execute',
    new Terms('executor runner launcher installer deployer interpreter browser+automation repl sql curl raw+api'),
  ],
  ['write', new Terms('editor writer uploader sender creator updater publisher importer')],
  ['read', new Terms('scraper fetcher extractor summarizer translator inspector retriever detector generation')],
] as const;

const QUESTIONS = new Terms('is has what who how which where');

/** "Frobnicate a widget" does something, so a passing word such as "status" must not make it a reader. */
function opensWithUnknownVerb({ sentences: [first] }: Reading): boolean {
  const [word, next] = first?.words ?? [];
  return ARTICLES.has(next) && !next?.after && !VERBS.has(word) && !LEAD_INS.has(word) && !PREPOSITIONS.has(word);
}

/** For tools that no plain verb decides. */
export const FALLBACK_RULES = [
  {
    id: 'hints/acts',
    meaning: 'Where no plain verb decides, the server’s own word that a tool changes or destroys things is believed.',
    examples: [
      example('destructive', 'sweep', '', { annotations: { destructiveHint: true } }),
      example('write', 'generate_report', 'Generate a report.', { annotations: { readOnlyHint: false } }),
    ],
    nearMisses: [example('read', 'get_report', 'Get a report.', { annotations: { readOnlyHint: false } })],
    find: ({ hints }, { signals, siblings }) => {
      if (!hasNothingFirm(signals) || !siblings.writeHintsHold || hints.readOnlyHint) return undefined;
      if (hints.destructiveHint && hasOnlyGuesses(signals)) {
        return { ...guess('destructive'), field: 'annotations.destructiveHint', quote: 'true' };
      }
      if (hints.readOnlyHint !== false) return undefined;
      return {
        ...(hasOnlyGuesses(signals) ? guess : likely)('write'),
        field: 'annotations.readOnlyHint',
        quote: 'false',
      };
    },
  },
  {
    id: 'description/mention',
    meaning: 'With no main verb to go by, the first verb anywhere in the opening sentences is taken.',
    examples: [example('write', 'memo', 'Handy way of quickly saving a thought.')],
    nearMisses: [example('unknown', 'memo', 'Handy thing that never saves.')],
    find: (reading, { signals }) => {
      if (!hasOnlyGuesses(signals)) return undefined;
      const [first, second] = reading.sentences.slice(0, 2).map((sentence) => verbsAnywhere([sentence], reading));
      const mention = gravest(first?.filter(({ strength }) => strength === 'firm') ?? []) ?? first?.[0] ?? second?.[0];
      if (mention?.category === 'read' && opensWithUnknownVerb(reading)) return undefined;
      return mention && { ...mention, strength: 'guess' };
    },
  },
  {
    id: 'noun/shell',
    meaning: 'With no verb, a tool that is named after a shell or a programming language runs it.',
    examples: [example('execute', 'bash')],
    nearMisses: [example('read', 'python_docs')],
    find: ({ name }, { signals }) => {
      const shell = CODE.endingAt(name.words.filter(({ text }) => text !== 'tool'));
      const isPlain = signals.length === 0 && shell && !['code', 'snippet', 'program'].includes(shell[0]?.lemma ?? '');
      return isPlain ? { ...guess('execute'), ...quoteWords(name, shell) } : undefined;
    },
  },
  {
    id: 'noun/deed',
    meaning:
      'With no verb, a noun that is made from one says what the tool does: an executor executes, a scraper reads.',
    examples: [
      example('execute', 'console', 'Guarded command executor.'),
      example('write', 'photo_uploader'),
      example('read', 'product_scraper'),
    ],
    nearMisses: [example('read', 'deletion_history')],
    find: ({ name, sentences: [first] }, { signals }) => {
      if (!hasOnlyGuesses(signals)) return undefined;
      const opening = first
        ? [{ field: first.field, source: first.source, words: objectIn(first.words).slice(-1) }]
        : [];
      const passages = [{ ...name, words: name.words.filter((word) => !FILLERS.has(word)).slice(-1) }, ...opening];
      for (const [category, nouns] of DEEDS) {
        const noun = quoteTerm(nouns, passages);
        if (noun) return { ...guess(category), ...noun };
      }
      return undefined;
    },
  },
  {
    id: 'noun/information',
    meaning: 'With no verb, a tool that is named or described as a piece of information is taken to return it.',
    examples: [example('read', 'healthcheck'), example('read', 'tides', 'Daily tide data for a harbour.')],
    nearMisses: [example('unknown', 'foo')],
    find: (reading, { signals }) => {
      const { name, sentences, parameters } = reading;
      if (!hasOnlyGuesses(signals) || opensWithUnknownVerb(reading)) return undefined;
      const asks = name.words.slice(0, 2).find((word) => QUESTIONS.has(word));
      if (asks) return { ...guess('read'), ...quoteWords(name, [asks]) };
      const passages = [name, ...sentences.slice(0, 2)];
      const filter = parameters.find(({ words, depth }) => depth === 0 && LOOKUP_PARAMETERS.endingAt(words));
      const noun =
        quoteTerm(INFORMATION, passages) ?? quoteTerm(PUBLIC_SUBJECTS, passages) ?? (filter && quoteParameter(filter));
      return noun && { ...guess('read'), ...noun };
    },
  },
  {
    id: 'hints/read-only',
    meaning:
      'A read-only hint settles a tool that nothing else decides, unless another tool shows that the server’s hints are wrong.',
    examples: [example('read', 'foo', '', { annotations: { readOnlyHint: true } })],
    nearMisses: [example('destructive', 'delete_foo', '', { annotations: { readOnlyHint: true } })],
    find: ({ hints }, { siblings }) =>
      hints.readOnlyHint && siblings.readOnlyHintsHold
        ? { ...guess('read'), field: 'annotations.readOnlyHint', quote: 'true' }
        : undefined,
  },
  {
    id: 'siblings/pattern',
    meaning:
      'Where nothing else decides, the other tools do: beside tools that click, a tool drives too; beside tools that keep records, an unfamiliar verb changes one; beside tools that read, a bare plural lists things.',
    examples: [
      example('read', 'courses', '', { siblings: ['get_course', 'create_course'] }),
      example('execute', 'page_back', '', { siblings: ['page_click'] }),
      example('write', 'chamfer', 'Chamfer the edge.', { siblings: ['create_box'] }),
    ],
    nearMisses: [example('unknown', 'foo', '', { siblings: ['get_course'] }), example('unknown', 'courses')],
    find: (reading, { signals, siblings: { reader, driver, keeper } }) => {
      const { name, parameters } = reading;
      if (signals.length > 0) return undefined;
      if (driver) return { ...guess('execute'), field: 'siblings', quote: driver };
      if (keeper && opensWithUnknownVerb(reading)) return { ...guess('write'), field: 'siblings', quote: keeper };
      const last = name.words.at(-1);
      const isPlural =
        last && last.text !== last.lemma && !parameters.some(({ name }) => /action|operation/i.test(name));

      return reader && isPlural ? { ...guess('read'), field: 'siblings', quote: reader } : undefined;
    },
  },
] satisfies ClueRule[];
