import { readProse, type Passage } from './words.ts';

/** What a tool does is said early. Findings are looked for in the whole text. */
const MAX_LENGTH = 1200;
const MAX_SENTENCES = 10;
// A line break ends a sentence unless the next line carries on in lower case.
const BOUNDARY = /(?<!\be\.g|\bi\.e|\betc|\bvs)[.!?](?=\s|$)|[。！；]|\n(?![ \t]{0,40}[a-z])| \| /g;
const REFERENCE_SECTION =
  /\b(?:Args|Arguments|ARGUMENTS|Parameters|Params|Examples?|See also|Raises):|:param\b|参数[:：]/;

/** The opening sentences of a description, up to where it starts to list arguments or examples. */
export function sentencesOf(description: string): Passage[] {
  const offset = description.length - description.trimStart().length;
  const opening = description.slice(offset, offset + MAX_LENGTH);
  const section = opening.search(REFERENCE_SECTION);
  const prose = section > 0 ? opening.slice(0, section) : opening;

  const sentences: Passage[] = [];
  let start = 0;
  for (const end of [...[...prose.matchAll(BOUNDARY)].map(({ index }) => index), prose.length]) {
    const sentence = readProse('description', description, { start: offset + start, end: offset + end });
    start = end + 1;
    if (sentence.words.length > 0 && sentences.push(sentence) === MAX_SENTENCES) break;
  }
  return sentences;
}
