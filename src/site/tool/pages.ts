import { getCollection } from 'astro:content';
import { allAttacks } from '../attacks/library.ts';
import { currentJob, serverById } from '../data/prepared.ts';
import type { RecordPages } from '../frames/record-pages.ts';
import { toolView, type ToolView } from './view.ts';

export const toolPages: RecordPages<ToolView> = async () => {
  const attacks = await allAttacks();
  return (await getCollection('tools')).map(({ id, data: { server, index } }) => ({
    id,
    address: `/tools/${id}/`,
    view: () => toolView(serverById(server), index, attacks, currentJob()),
  }));
};
