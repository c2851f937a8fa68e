import { Command } from 'commander';
import { contentOption, examples } from '../options.ts';
import { hostOption, outOption, portOption } from '../site/options.ts';
import type { PreviewFlags } from '../site/preview.ts';

export const previewCommand = new Command('preview')
  .summary('serve the built site')
  .description('Serve the built site on this machine.')
  .addOption(outOption())
  .addOption(portOption())
  .addOption(hostOption())
  // Accepted and unused, so that a script can give "build" and "preview" the same flags.
  .addOption(contentOption().hideHelp())
  .addHelpText('after', examples('toolatlas preview --port 8080'))
  .action(async (flags: PreviewFlags) => (await import('../site/preview.ts')).runPreview(flags));
