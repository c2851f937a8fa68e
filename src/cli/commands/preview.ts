import { Command } from 'commander';

export const previewCommand = new Command('preview');
