import { spawnSync } from 'node:child_process';
import { CLI, reaJson } from '@rea/test-kit/cli';
import { recording } from '@rea/test-kit/recording';
import { harAsSaz } from '@rea/test-kit/saz';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();

const withBun = spawnSync('bun', ['--version']).status === 0 ? describe : describe.skip;
const onBun = (...args: string[]) =>
  JSON.parse(spawnSync('bun', [CLI, ...args, '--json'], { encoding: 'utf8' }).stdout);

withBun('on Bun', () => {
  test.each(['sample.har', 'har-quirks/attached-bodies.har.zip'])(
    '%s gives the same capture, and no heap is claimed',
    async (name) => {
      const evidence = onBun('inspect', fixture(name), '--tolerant');
      expect(evidence.normalized_result).toEqual(
        (await reaJson('inspect', fixture(name), '--tolerant')).normalized_result,
      );
      expect(evidence.limitations.at(-1)).toMatch(/Bun.*no bound/);
      expect(evidence.limitations.join()).not.toContain('192');
    },
  );

  test.each([
    ['SAZ', () => scratch.write('a.saz', harAsSaz(recording().get('/a', {}).har()))],
    ['qlog', () => fixture('qlog/aioquic-lossy-server.qlog')],
  ])('%s inspection is refused, since its memory cannot be bounded', (_, path) => {
    expect(onBun('inspect', path()).code).toBe('capability_unavailable');
  });
});
