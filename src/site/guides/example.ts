import { emitPolicy, type Policy, type PolicyServer } from '../../policy/index.ts';

const SHOP: PolicyServer = {
  name: 'shop',
  tools: [
    { name: 'list_items', risk: 'low', confidence: 'high' },
    { name: 'update_item', risk: 'medium', confidence: 'high' },
    { name: 'delete_item', risk: 'critical', confidence: 'high' },
  ],
};

/** A made-up server's policy, under the profile that shows the most of what the target can do. */
export function examplePolicy(target: string, canLimit: boolean): { policy: Policy; profile: string } {
  const profile = canLimit ? 'autonomous' : 'supervised';
  return { policy: emitPolicy({ target, profile, servers: [SHOP] }), profile };
}
