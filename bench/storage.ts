import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {deal} from '../source/engine/deal';
import {defaultKind} from '../source/engine/kind';
import {encodeMatch} from '../source/formats/match-file';
import {fileNameFor} from '../source/host/game-files';
import type {Match, Move} from '../source/match/match';
import {createMatch} from '../source/match/match';
import {seek, timelineOf} from '../source/match/timeline';
import {cleanEnv, cli} from '../test/support/terminal';
import {timeToStart} from './pty';
import {ms, race, report, timed, times} from './report';

type Env = ReturnType<typeof cleanEnv>;

const fixture = (name: string): string => readFileSync(new URL(`../test/fixtures/${name}`, import.meta.url), 'utf8');

function homeWith(files: Iterable<readonly [name: string, text: string]>): Env {
	const env = cleanEnv();
	for (const [name, text] of files) {
		const path = join(env.MINESWEEPER_HOME, name);
		mkdirSync(dirname(path), {recursive: true});
		writeFileSync(path, text);
	}
	return env;
}

function copies(count: number, folder: string, text: string): [string, string][] {
	return Array.from({length: count}, (_, n) => [
		`${folder}/${fileNameFor(`game${n}`, new Date().toISOString())}`,
		text,
	]);
}

async function longHistory(): Promise<void> {
	const entries = fixture('history-1.jsonl').trim().split('\n');
	const lines = Array.from({length: 10_000}, (_, n) => `${entries[n % entries.length]}\n`);
	const full = homeWith([['history.jsonl', lines.join('')], ...copies(10_000, 'games', fixture('finished-1.match'))]);
	const [node, without, withHistory, stats] = await race(21, [
		() => timeToStart(['-e', '0']),
		() => timeToStart([cli], 'quit'),
		() => timeToStart([cli], 'quit', full),
		() => timeToStart([cli, 'stats'], undefined, full),
	]);
	const ratio = withHistory / without;
	report('start with 10,000 games against none', times(ratio), '<= 1.1 x', ratio <= 1.1);
	report('stats on 10,000 games', `${times(stats / node)} node -e 0 (${ms(stats)})`, '<= 10 x', stats <= 10 * node);
}

/** A game on 255x255 that seals and unseals its way along the board. */
function longMatch(moveCount: number): Match {
	const kind = {...defaultKind, width: 255, height: 255, mines: 10_000};
	const moves = Array.from({length: moveCount}, (_, n): Move => ({at: n, verb: 'seal', cell: (n >> 1) % 60_000}));
	return createMatch('long', kind, deal(kind, 'long'), {moves, elapsed: moveCount});
}

async function unfinishedGames(): Promise<void> {
	const small = fixture('unfinished-1.match');
	for (const [name, files] of [
		['3,000 unfinished games', copies(3000, 'unfinished', small)],
		['30,000 unfinished games', copies(30_000, 'unfinished', small)],
		['a 40,000-move game', copies(1, 'unfinished', encodeMatch(longMatch(40_000)))],
		['a 400,000-move game', copies(1, 'unfinished', encodeMatch(longMatch(400_000)))],
	] as const) {
		for (const [what, args, shown] of [
			['start', [cli], 'quit'],
			['daily', [cli, 'daily'], 'mines left'],
		] as const) {
			const [empty, full] = [cleanEnv(), homeWith(files)];
			const [without, withGames] = await race(15, [
				() => timeToStart([...args], shown, empty),
				() => timeToStart([...args], shown, full),
			]);
			report(`${what} with ${name} against none`, times(withGames / without), '<= 1.2 x', withGames <= 1.2 * without);
		}
	}
}

async function stepBack(): Promise<void> {
	const stepper = (moveCount: number): (() => number) => {
		let timeline = seek(timelineOf(longMatch(moveCount)), moveCount - 1, 0);
		return () =>
			timed(() => {
				timeline = seek(timeline, timeline.moveCount - 1, 0);
			});
	};
	const [short, long, longest] = await race(200, [stepper(400), stepper(40_000), stepper(400_000)]);
	const figures = `${times(long / short)} and ${times(longest / short)} (${ms(short)})`;
	report(
		'a step back in 40,000 and 400,000 moves against 400',
		figures,
		'<= 1.5 x',
		Math.max(long, longest) <= 1.5 * short,
	);
}

export const storageBenchmarks = {history: longHistory, unfinished: unfinishedGames, replay: stepBack};
