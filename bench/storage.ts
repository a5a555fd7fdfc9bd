import {execFileSync} from 'node:child_process';
import {mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import type {IPty} from '@lydell/node-pty';
import {hintFor} from '../source/coach/hint/hint';
import {deal} from '../source/engine/deal';
import {columnOf, rowOf} from '../source/engine/grid';
import {defaultKind, presets} from '../source/engine/kind';
import {encodeMatch} from '../source/formats/match-file';
import {defaultSettings} from '../source/formats/settings';
import {DataFolder} from '../source/host/store/data-folder';
import {openGameFile} from '../source/host/store/game-files';
import {fileNameFor, timestampOf} from '../source/host/store/game-names';
import {createMatch, isOver, type Match, type Move, makeMove} from '../source/match/match';
import {entryOf} from '../source/match/stats/history';
import {seek, timelineOf} from '../source/match/timeline';
import {layoutOf} from '../source/tui/board/layout';
import {evfFile, playOf} from '../test/support/replay-files';
import {scratchFolder} from '../test/support/scratch';
import {cleanEnv, cli} from '../test/support/terminal';
import {timeInput} from './frames';
import {outputOf, startNode, stop, timeToStart} from './pty';
import {median, ms, race, report, timed, times} from './report';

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

/** An expert game played by the hints, to a win or to a guess that lost. */
function hintedGame(seed: string): Match {
	const kind = {...defaultKind, ...presets.expert};
	let match = createMatch(seed, kind, deal(kind, seed), {pendingSeed: seed});
	while (!isOver(match)) {
		const {advice, cell} = hintFor(match.game, match.moves.at(-1)?.cell ?? 0);
		const moved = makeMove({...match, elapsed: match.elapsed + 400}, advice === 'guess' ? 'reveal' : advice, cell);
		if (!moved.ok) throw new Error(moved.message);
		match = moved.value;
	}
	return match;
}

/** No two games are alike, since the catalogue would count like ones once. */
function finishedGames(count: number, version: 1 | 2 = 2): [string, string][] {
	const samples = Array.from({length: 20}, (_, n) => hintedGame(`history ${n}`));
	const games = Array.from({length: count}, (_, n) => {
		const sample = samples[n % samples.length] as Match;
		const moves = sample.moves.map(move => ({...move, at: move.at + n}));
		const match = {...sample, id: `game${n}`, moves, elapsed: sample.elapsed + n};
		const ended = new Date(Date.UTC(2025, 0, 1, n)).toISOString();
		const entry = entryOf(match, ended);
		if (version === 2) return {name: fileNameFor(match.id, ended), match, entry};
		return {name: `${timestampOf(ended)}-1.match`, match, entry: {...entry, version, id: undefined}};
	});
	return [
		['history.jsonl', games.map(({entry}) => `${JSON.stringify(entry)}\n`).join('')],
		...games.map(({name, match}): [string, string] => [`games/${name}`, encodeMatch(match)]),
	];
}

const crowdedHome = (): Env =>
	homeWith([...finishedGames(10_000), ...copies(1000, 'unfinished', fixture('unfinished-1.match'))]);

async function longHistory(): Promise<void> {
	const full = crowdedHome();
	// Each round starts with no game studied, as after an upgrade.
	const unstudied = (args: string[], shown?: string) => (): Promise<number> => {
		rmSync(join(full.MINESWEEPER_HOME, 'coach'), {recursive: true, force: true});
		return timeToStart([cli, ...args], shown, full);
	};
	const [node, without, withGames, stats, list] = await race(15, [
		() => timeToStart(['-e', '0']),
		() => timeToStart([cli], 'quit'),
		() => timeToStart([cli], 'quit', full),
		unstudied(['stats']),
		unstudied(['games'], 'Your games'),
	]);
	const reportAgainstNode = (name: string, time: number, most: number): void =>
		report(name, `${times(time / node)} node -e 0 (${ms(time)})`, `<= ${most} x`, time <= most * node);
	const ratio = withGames / without;
	report('start with 10,000 finished and 1,000 unfinished games against none', times(ratio), '<= 1.5 x', ratio <= 1.5);
	reportAgainstNode('stats on those', stats, 15);
	reportAgainstNode('the list of those', list, 15);

	const rounds: GameTimes[] = [];
	while (rounds.length < 21) rounds.push(await timeLostGame(full));
	const medianOf = (step: keyof GameTimes): number => median(rounds.map(round => round[step]));
	reportAgainstNode('the click that ends a game', medianOf('loss'), 3);
	for (const step of ['firstClick', 'restart'] as const) {
		const frames = (medianOf(step) * 60) / 1000;
		report(step === 'restart' ? 'F2' : 'a first click', `${frames.toFixed(2)} frames`, '<= 2', frames <= 2);
	}
}

/** A frame is one write, so its reads follow each other more closely than this. */
const longestGapInFrame = 5;

/** Milliseconds from the input to the last byte of the frame that holds `text`. */
async function timeToLastByte(pty: IPty, input: string, text = ''): Promise<number> {
	let lastRead = 0;
	const listener = pty.onData(() => {
		lastRead = performance.now();
	});
	const shown = outputOf(pty, text);
	const start = performance.now();
	pty.write(input);
	await shown;
	while (performance.now() - lastRead < longestGapInFrame) await sleep(1);
	listener.dispose();
	return lastRead - start;
}

/** A cell opens when the button comes up, so that is where the time starts. */
async function timeClick(pty: IPty, cell: number, text?: string): Promise<number> {
	const layout = layoutOf({window: {columns: 80, rows: 24}, settings: defaultSettings}, presets.expert);
	const x = layout.origin.x + columnOf(presets.expert, cell) * layout.cell.columns + 1;
	const y = layout.origin.y + rowOf(presets.expert, cell) * layout.cell.rows + 1;
	await timeInput(pty, `\x1B[<0;${x};${y}M`);
	await sleep(30);
	return timeToLastByte(pty, `\x1B[<0;${x};${y}m`, text);
}

function latestAutosave(home: string): Match {
	const folder = new DataFolder(home);
	const match = openGameFile(folder, folder.list('unfinished')[0] ?? '');
	if (!match.ok) throw new Error(match.message);
	return match.value;
}

type GameTimes = {firstClick: number; loss: number; restart: number};

/** Starts the program, waits, clicks a cell and then a mine, and presses F2 at once. */
async function timeLostGame(env: Env): Promise<GameTimes> {
	const pty = startNode([cli, '--preset', 'expert'], env);
	await outputOf(pty, 'quit');
	await sleep(500);
	const firstClick = await timeClick(pty, 255);
	const thinking = sleep(150);
	const {id, game} = latestAutosave(env.MINESWEEPER_HOME);
	await thinking;
	const loss = await timeClick(pty, game.mineMask.indexOf(1), 'Game over');
	const restart = await timeToLastByte(pty, '\x1BOQ', 'reveal');
	await stop(pty);
	const lastLine = readFileSync(join(env.MINESWEEPER_HOME, 'history.jsonl'), 'utf8').split('\n').at(-2) ?? '';
	if (!lastLine.includes(id) || !lastLine.includes('"aids":[]')) throw new Error(`Game ${id} did not count.`);
	return {firstClick, loss, restart};
}

/** A game on 255x255 that seals and unseals its way along the board. */
function longMatch(moveCount: number): Match {
	const kind = {...defaultKind, width: 255, height: 255, mines: 10_000};
	const moves = Array.from({length: moveCount}, (_, n): Move => ({at: n, verb: 'seal', cell: (n >> 1) % 60_000}));
	return createMatch('long', kind, deal(kind, 'long'), {moves, elapsed: moveCount});
}

async function unfinishedGames(): Promise<void> {
	for (const [name, files] of [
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

async function importing(): Promise<void> {
	const samples = Array.from({length: 20}, (_, n) => hintedGame(`import ${n}`));
	// Each copy of a game takes a different time, so that none is skipped.
	let delay = 0;
	const importOf = (count: number): {time: number; megabytes: number} => {
		const folder = scratchFolder();
		for (const match of Array.from({length: count / samples.length}, () => samples).flat()) {
			delay++;
			writeFileSync(join(folder, `${delay}.evf`), evfFile(playOf(match, delay)));
		}
		const peak = join(scratchFolder(), 'peak.cjs');
		writeFileSync(peak, "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");
		const start = performance.now();
		const printed = execFileSync(process.execPath, ['-r', peak, cli, 'import', folder], {
			env: cleanEnv(),
			encoding: 'utf8',
		});
		if (!printed.startsWith(`Imported ${count} games`)) throw new Error(printed);
		return {time: performance.now() - start, megabytes: Number(printed.split('\n').at(-2)) / 1024};
	};
	const [few, many] = [importOf(100), importOf(1000)];
	report(
		'import of 1,000 expert games against 100',
		`${times(many.time / few.time)} (${ms(many.time)})`,
		'<= 15 x',
		many.time <= 15 * few.time,
	);
	const growth = many.megabytes / few.megabytes;
	report('its peak memory', `${times(growth)} (${many.megabytes.toFixed(0)} MB)`, '<= 1.5 x', growth <= 1.5);
}

async function merging(): Promise<void> {
	for (const version of [2, 1] as const) {
		const timeOfTwoMerges = (count: number): number => {
			const old = homeWith(finishedGames(count, version)).MINESWEEPER_HOME;
			const env = cleanEnv();
			const merge = (expected: string): void => {
				const printed = execFileSync(process.execPath, [cli, 'import', old], {env, encoding: 'utf8'});
				if (!printed.includes(expected)) throw new Error(printed);
			};
			return timed(() => [`added ${count} games`, `Skipped ${count}`].forEach(merge));
		};
		const [few, many] = [timeOfTwoMerges(1000), timeOfTwoMerges(10_000)];
		const name = `10,000 expert games of version ${version}, merged twice, against 1,000`;
		report(name, `${times(many / few)} (${ms(many)})`, '<= 15 x', many <= 15 * few);
	}
}

export const storageBenchmarks = {
	merge: merging,
	import: importing,
	history: longHistory,
	unfinished: unfinishedGames,
	replay: stepBack,
};
