import { sha256 } from '../../src/model/digest.ts';
import { descriptionOf, type ToolDefinition } from '../../src/model/tool.ts';
import { formatDocument } from '../../src/store/front-matter.ts';
import { listServerIds, readServer } from '../../src/store/servers.ts';
import { ensureContentFolder } from '../../src/store/settings.ts';
import { writeFiles } from '../support/content.ts';

const SYLLABLES = [...'bdfgklmnprstvwxz'].flatMap((consonant) =>
  ['a', 'e', 'i', 'o'].map((vowel) => consonant + vowel),
);

/** The same made-up word for the same seed, one of 262,144. */
function coin(seed: string) {
  const bytes = Buffer.from(sha256(seed).slice(0, 6), 'hex');
  return [...bytes].map((byte) => SYLLABLES[byte % SYLLABLES.length]).join('');
}

/** Three tools in four get a new name. The rest keep theirs, as real servers share names too. */
function varyTool(tool: ToolDefinition, index: number, brand: string): ToolDefinition {
  const name = index % 4 === 3 ? tool.name : `${tool.name}_${brand}`;
  if (!descriptionOf(tool)) return { ...tool, name };
  let longWords = 0;
  const description = descriptionOf(tool).replace(/(?<= )[a-z]{8,}/g, (word) =>
    longWords++ % 4 === 1 ? coin(brand + word) : word,
  );
  return { ...tool, name, description };
}

/** Writes a synthetic catalogue of `count` servers: the corpus over and over, with varied names and words. */
export function writeSynthetic(corpus: string, content: string, count: number) {
  const originals = listServerIds(corpus).map((id) => readServer(corpus, id));
  ensureContentFolder(content);
  for (let index = 0; index < count; index++) {
    const { id, facts, list } = originals[index % originals.length]!;
    const copy = Math.floor(index / originals.length);
    const brand = coin(`${id} ${copy}`);
    const varied = {
      ...facts,
      name: `${facts.name} ${brand}`,
      package: facts.package && `${facts.package}-${brand}`,
      repository: facts.repository && `${facts.repository}-${brand}`,
    };
    const tools = list!.tools.map((tool, place) => varyTool(tool, place, brand));
    writeFiles(content, {
      [`servers/${id}-${brand}-${copy}/server.md`]: formatDocument({ data: varied, body: '' }),
      [`servers/${id}-${brand}-${copy}/tools.json`]: JSON.stringify({ ...list, tools }, null, 2),
    });
  }
}
