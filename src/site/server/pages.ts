import { getCollection } from 'astro:content';
import { address } from '../../model/addresses.ts';
import { currentJob, serverById } from '../data/prepared.ts';
import type { RecordPages } from '../frames/record-pages.ts';
import { serverView, type ServerView } from './view.ts';

export const serverPages: RecordPages<ServerView> = async () =>
  (await getCollection('servers')).map(({ id }) => ({
    id,
    address: address.server(id),
    view: () => serverView(serverById(id), currentJob()),
  }));
