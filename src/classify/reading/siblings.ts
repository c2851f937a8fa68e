import { FILE_FORMATS, FILES } from '../lexicon/nouns.ts';
import { ONLINE, PUBLIC_SUBJECTS, REMOTE_STORES } from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { DELETE_VERBS, DRIVE_VERBS, READ_VERBS } from '../lexicon/verbs.ts';
import type { Reading } from './reading.ts';

/** What a server's tools say about one another. The first three are names of tools that show it. */
export interface Siblings {
  reader?: string;
  /** A tool that keeps or changes records, which means that there is an account behind the server. */
  keeper?: string;
  /** A tool that clicks or types. */
  driver?: string;
  /** Most tools speak of public subjects, such as prices or the weather. */
  mostlyPublic: boolean;
  /** Many tools speak of repositories, buckets or the like, so a file is not one of the host's. */
  isRemote: boolean;
  /** Many tools speak of those, or of an API or a cloud. */
  isOnline: boolean;
  /** A fair share of the tools speak of files. */
  handlesFiles: boolean;
  /** Kinds of thing that some tool calls a file, as in "video file", each with that tool's name. */
  filed: ReadonlyMap<string, string>;
  /** No tool that plainly changes something claims to be read-only. */
  readOnlyHintsHold: boolean;
  /** No tool that plainly reads claims to change things, as all do where a library fills in the hints. */
  writeHintsHold: boolean;
}

const KEEPING_VERBS = new Terms('create update edit add upload send set save write insert modify');

export function surveySiblings(readings: readonly Reading[]): Siblings {
  const named = (...verbs: Terms[]): Reading[] =>
    readings.filter(({ actions: [first] }) => first?.sure && verbs.some((terms) => terms.has(first.verb)));
  const readers = named(READ_VERBS);
  const keepers = named(KEEPING_VERBS, DELETE_VERBS);
  const shareAbout = (...topics: Terms[]): number =>
    readings.filter(({ headlineWords }) => topics.some((terms) => terms.find(headlineWords))).length / readings.length;
  return {
    reader: readers[0]?.tool.name,
    keeper: keepers[0]?.tool.name,
    driver: named(DRIVE_VERBS)[0]?.tool.name,
    mostlyPublic: shareAbout(PUBLIC_SUBJECTS) > 0.4,
    isRemote: shareAbout(REMOTE_STORES) > 0.25,
    isOnline: shareAbout(REMOTE_STORES, ONLINE) > 0.25,
    handlesFiles: shareAbout(FILES) > 0.2,
    filed: filedKinds(readings),
    readOnlyHintsHold: !keepers.some(({ hints }) => hints.readOnlyHint),
    writeHintsHold: readers.filter(({ hints }) => hints.readOnlyHint === false).length <= readers.length / 2,
  };
}

function filedKinds(readings: readonly Reading[]): Map<string, string> {
  const kinds = new Map<string, string>();
  for (const { headlineWords, tool } of readings) {
    headlineWords.forEach(({ lemma }, at) => {
      const kind = lemma === 'file' ? headlineWords[at - 1] : undefined;
      if (kind && FILE_FORMATS.has(kind)) kinds.set(kind.lemma, tool.name);
    });
  }
  return kinds;
}
