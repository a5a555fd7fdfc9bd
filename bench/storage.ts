import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {cleanEnv, cli} from '../test/support/terminal';
import {timeToStart} from './pty';
import {ms, race, report, times} from './report';

const fixture = (name: string): string => readFileSync(new URL(`../test/fixtures/${name}`, import.meta.url), 'utf8');

async function longHistory(): Promise<void> {
	const [empty, full] = [cleanEnv(), cleanEnv()];
	const entries = fixture('history-1.jsonl').trim().split('\n');
	const lines = Array.from({length: 10_000}, (_, n) => `${entries[n % entries.length]}\n`);
	writeFileSync(join(full.MINESWEEPER_HOME, 'history.jsonl'), lines.join(''));
	mkdirSync(join(full.MINESWEEPER_HOME, 'games'));
	const game = fixture('finished-1.match');
	for (const n of lines.keys()) writeFileSync(join(full.MINESWEEPER_HOME, 'games', `${n}.match`), game);

	const [node, without, withHistory, stats] = await race(21, [
		() => timeToStart(['-e', '0']),
		() => timeToStart([cli], 'quit', empty),
		() => timeToStart([cli], 'quit', full),
		() => timeToStart([cli, 'stats'], undefined, full),
	]);
	report(
		'start with 10,000 games against none',
		times(withHistory / without),
		'<= 1.1 x',
		withHistory <= 1.1 * without,
	);
	report('stats on 10,000 games', `${times(stats / node)} node -e 0 (${ms(stats)})`, '<= 10 x', stats <= 10 * node);
}

export const storageBenchmarks = {history: longHistory};
