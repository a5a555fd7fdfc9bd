import {spawnSync} from 'node:child_process';
import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {encodeMatch} from '../source/formats/match-file';
import {fileNameFor} from '../source/host/store/game-names';
import {advance, type Match, withAid} from '../source/match/match';
import {entryOf} from '../source/match/stats/history';
import {fastWin} from '../test/support/fast-games';
import {cleanEnv, cli} from '../test/support/terminal';
import {timeToStart} from './pty';
import {ms, race, report, timed, times} from './report';

type Env = ReturnType<typeof cleanEnv>;

const gameCount = 10_000;

/** Steps on a mine halfway. */
function lossFrom(win: Match): Match {
	const half = win.moves.slice(0, win.moves.length >> 1);
	const {mineMask, seals} = advance(win.initial, half);
	const elapsed = half.at(-1)?.at ?? 0;
	const cell = mineMask.findIndex((isMine, some) => isMine === 1 && !seals[some]);
	const moves = [...half, {at: elapsed, verb: 'reveal', cell} as const];
	return {...win, moves, misses: [], elapsed, game: advance(win.initial, moves)};
}

/** Half are lost, a tenth imported, and one in fifty is practice, which has no line. No line tells of seals. */
function homeWithGames(): Env {
	const presets = ['expert', 'expert', 'expert', 'intermediate', 'beginner'] as const;
	const wins = [...presets, ...presets].map((preset, n) => fastWin(`records ${n}`, preset));
	const own = [...wins, ...wins.map(lossFrom)];
	const samples = [...own, ...own, ...own.slice(0, 4), ...wins.slice(0, 5).map(win => withAid(win, 'imported'))];
	const stored = [...samples, ...wins.slice(0, 1).map(win => withAid(win, 'practice'))];
	const env = cleanEnv();
	mkdirSync(join(env.MINESWEEPER_HOME, 'games'), {recursive: true});
	const all = Array.from({length: gameCount / stored.length}, () => stored).flat();
	const lines = all.map((sample, n) => {
		// No two games are alike, since the catalogue would count an import of another game once.
		const moves = sample.moves.map(move => ({...move, at: move.at + 10 * n}));
		const match = {...sample, id: `game${n}`, moves, misses: [], elapsed: sample.elapsed + 10 * n};
		const entry = entryOf(match, new Date(Date.UTC(2026, 0, 1, 0, 10 * n)).toISOString());
		writeFileSync(join(env.MINESWEEPER_HOME, 'games', fileNameFor(match.id, entry.ended)), encodeMatch(match));
		return entry.aids.includes('practice') ? '' : `${JSON.stringify({...entry, seals: undefined})}\n`;
	});
	writeFileSync(join(env.MINESWEEPER_HOME, 'history.jsonl'), lines.join(''));
	return env;
}

const onScreen = ['games', 'games expert won', 'games best', 'games imported', 'games 20x12', 'games last'];
const printed = ['games --json', 'games lost --csv', 'stats', 'stats expert', 'stats beginner --json'];

async function filters(): Promise<void> {
	const env = homeWithGames();
	// Or the first row would wait for the disk to take 10,000 new files.
	spawnSync('sync');
	// The first look plays through the games without a line, and the imports that resemble another game.
	spawnSync(process.execPath, [cli, 'stats'], {env});
	const timeToEnd = (args: string[]): number =>
		timed(() => {
			const {status, stderr} = spawnSync(process.execPath, args, {env, maxBuffer: 2 ** 26});
			if (status !== 0) throw new Error(String(stderr));
		});
	for (const words of [...onScreen, ...printed]) {
		const isOnScreen = onScreen.includes(words);
		const time = (args: string[], shown?: string): number | Promise<number> =>
			isOnScreen ? timeToStart(args, shown, env) : timeToEnd(args);
		const [node, own] = await race(9, [
			() => time(['-e', '0']),
			() => {
				// Each round starts with no game studied, as after an upgrade.
				rmSync(join(env.MINESWEEPER_HOME, 'coach'), {recursive: true, force: true});
				return time([cli, ...words.split(' ')], 'Your games');
			},
		]);
		report(`${words} on 10,000 games`, `${times(own / node)} node -e 0 (${ms(own)})`, '<= 15 x', own <= 15 * node);
	}
}

export const recordBenchmarks = {records: filters};
