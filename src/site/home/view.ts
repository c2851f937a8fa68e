import type { ServerSummary } from '../../catalog/summary.ts';
import { formatNumber } from '../../model/text.ts';
import { capabilityChart, categoryChart, riskChart } from '../components/charts.ts';
import { markup } from '../components/markup.ts';
import { href } from '../data/href.ts';
import { catalogueTally } from '../lists/facets.ts';
import { serverCards } from '../lists/tables.ts';

const FEATURED = 6;

export interface HomeView {
  counts: string;
  charts: string;
  largest: string;
}

export function homeView(servers: ServerSummary[]): HomeView {
  const counts = catalogueTally(servers);
  const figures = [
    { count: servers.length, one: 'server', many: 'servers', address: '/servers/' },
    { count: counts.total, one: 'tool', many: 'tools', address: '/tools/' },
    { count: counts.risks.critical, one: 'critical tool', many: 'critical tools', address: '/risk/critical/' },
  ].map(
    ({ count, one, many, address }) =>
      markup`<li><a href="${href(address)}"><b>${formatNumber(count)}</b> ${count === 1 ? one : many}</a></li>`,
  );
  return {
    counts: markup`${figures}`.html,
    charts: markup`
      <figure class="wide"><figcaption>Tools by risk</figcaption>${riskChart(counts)}</figure>
      <figure><figcaption>Tools by category</figcaption>${categoryChart(counts)}</figure>
      <figure><figcaption>Tools by capability</figcaption>${capabilityChart(counts)}</figure>`.html,
    largest: serverCards(servers.toSorted((a, b) => b.tools.length - a.tools.length).slice(0, FEATURED)).html,
  };
}
