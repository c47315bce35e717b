import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { run } from '../../tools/shell.js';
import { installAndUse } from './consumer.js';
import { copySources, emptyFolder } from './outside.js';

test('installed from a git URL, which builds it in a fresh clone', async (t) => {
  const cwd = copySources(emptyFolder());
  const git = (...args) =>
    run(['git', '-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false', ...args], { cwd });
  git('init');
  git('add', '.');
  git('commit', '--message', 'All');
  await installAndUse(t, `git+${pathToFileURL(cwd)}`);
});
