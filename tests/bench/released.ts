import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const RELEASED = '91b8281';

/** The folder of the released main, installed and built, for a benchmark to run beside this one. */
export function releasedMain(): string {
  const folder = join(tmpdir(), `parley-${RELEASED}`);
  if (existsSync(join(folder, 'dist/node'))) return folder;
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASED], { maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  execFileSync('npm', ['run', 'build'], { cwd: folder, stdio: 'ignore' });
  return folder;
}
