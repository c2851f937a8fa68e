import { atomFeed } from '../../changes/feed.ts';
import { allChanges, currentJob } from '../../data/prepared.ts';

export function GET(): Response {
  const headers = { 'content-type': 'application/atom+xml; charset=utf-8' };
  return new Response(atomFeed(currentJob().settings, allChanges()), { headers });
}
