import { defineConfig } from '@playwright/test';
import stories from '../../playwright.config.ts';

export default defineConfig({
  ...stories,
  outputDir: '../../test-results',
  testDir: '.',
  testMatch: 'pictures.ts',
});
