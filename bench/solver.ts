import {execFileSync} from 'node:child_process';
import {existsSync, symlinkSync, writeFileSync} from 'node:fs';
import {delimiter, join, resolve} from 'node:path';
import {type Game, safeCount} from '../source/engine/game';
import {cellsWhere} from '../source/engine/grid';
import {defaultKind, type Kind, presets} from '../source/engine/kind';
import {uncover} from '../source/engine/play';
import {firstPosition, playOut} from '../source/solver/bot';
import {cluesOf} from '../source/solver/clues';
import {bestGuess} from '../source/solver/guess/guess';
import {analyseGamePosition} from '../source/solver/odds/odds';
import {scratchFolder} from '../test/support/scratch';
import {cleanEnv, cli} from '../test/support/terminal';
import {expectedWin} from './policy';
import {ms, quantile, race, report, timed, times} from './report';

const expert: Kind = {...defaultKind, ...presets.expert};

function startOf(kind: Kind, seed: string): Game {
	const start = firstPosition(kind, seed);
	if (!start.ok) throw new Error(start.message);
	return start.value;
}

function botRun(program: string, start: string, games: number): {winRate: number; interval: number[]; seconds: number} {
	const flags = ['--preset', 'expert', '--start', start, '--games', String(games), '--seed', 'benchmark', '--json'];
	const usage = join(scratchFolder(), 'usage.cjs');
	const onExit =
		"if (require('worker_threads').isMainThread) process.on('exit', () => console.log(JSON.stringify(process.cpuUsage())));";
	writeFileSync(usage, onExit);
	const printed = execFileSync(process.execPath, ['-r', usage, program, 'bot', ...flags], {
		env: cleanEnv(),
		encoding: 'utf8',
	});
	const [result, {user, system}] = printed
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
	return {...result, seconds: (user + system) / 1e6};
}

function winRates(): void {
	for (const [start, games, target] of [
		['safe', 400_000, 41.1],
		['opening', 200_000, 54.5],
	] as const) {
		const {winRate, interval} = botRun(cli, start, games);
		const [rate, low, high] = [winRate, ...interval].map(share => (share * 100).toFixed(2));
		report(
			`${games} expert games, --start ${start}`,
			`${rate}% won (${low} to ${high})`,
			`>= ${target}%`,
			winRate * 100 >= target,
		);
	}
}

const firstRelease = 'f38d7d2';

/** Builds the first release from the repository's history, with this checkout's libraries. */
function buildFirstRelease(): string {
	const folder = scratchFolder();
	execFileSync('sh', ['-c', `git archive ${firstRelease} | tar -x -C "$0"`, folder]);
	symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
	execFileSync(process.execPath, ['build.js'], {cwd: folder});
	return join(folder, 'dist', 'cli.js');
}

async function botTime(): Promise<void> {
	const games = 4000;
	const released = buildFirstRelease();
	const [before, now] = await race(3, [
		() => botRun(released, 'safe', games).seconds,
		() => botRun(cli, 'safe', games).seconds,
	]);
	report(
		`processor time for an expert game, against ${firstRelease}`,
		`${times(now / before)} (${ms((now * 1000) / games)})`,
		'<= 1 x',
		now <= before,
	);
}

function guessSpeed(): void {
	const durations: number[] = [];
	for (let game = 0; game < 2000; game++) {
		playOut(startOf(expert, `guess ${game}`), clues => {
			const start = performance.now();
			const analysis = analyseGamePosition(clues);
			if (analysis.provenSafe.length === 0 && bestGuess(analysis)) durations.push(performance.now() - start);
		});
	}
	const slow = quantile(durations, 0.99);
	const figures = `99th percentile ${(slow / (1000 / 60)).toFixed(2)} frames (${ms(slow)}; slowest ${ms(quantile(durations, 1))})`;
	report(`the best guess in ${durations.length} expert positions`, figures, '<= 3 frames', slow <= 50);
}

/** For tuning: run it before and after a change. It has a seed of its own, and needs no target. */
function policyScore(): void {
	const scores = Array.from({length: 30_000}, (_, n) =>
		expectedWin(startOf({...expert, start: 'safe'}, `tune${n}`), `r${n}`),
	);
	console.log(
		`expected share of ${scores.length} expert games won: ${((100 * scores.reduce((sum, score) => sum + score)) / scores.length).toFixed(2)}%`,
	);
}

function oddsSpeed(): void {
	const durations: number[] = [];
	let inexact = 0;
	for (let game = 0; game < 1000; game++) {
		playOut(startOf(expert, `odds ${game}`), clues => {
			const start = performance.now();
			inexact += Number(!analyseGamePosition(clues).exact);
			durations.push(performance.now() - start);
		});
	}
	const [slow, slowest] = [quantile(durations, 0.99), quantile(durations, 1)];
	const figures = `${durations.length} positions, ${inexact} inexact; 99th percentile ${ms(slow)}, slowest ${ms(slowest)}`;
	report('odds over 1,000 expert games', figures, 'all exact; <= 16.7 ms', inexact === 0 && slow <= 1000 / 60);
}

/** Mean time over whole games. A guess that would lose is swapped for a safe cell, or large boards would end early. */
function meanOddsTime(kind: Kind, games: number): number {
	let [total, positions] = [0, 0];
	for (let n = 0; n < games; n++) {
		for (let game = startOf(kind, `scale ${n}`); game.openCount < safeCount(game); positions++) {
			const [clues, {mineMask, open}, start] = [cluesOf(game), game, performance.now()];
			const analysis = analyseGamePosition(clues);
			total += performance.now() - start;
			const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis)?.cell;
			const survivable = (cell: number): number =>
				mineMask[cell] ? (cellsWhere(kind, at => !mineMask[at] && !open[at])[0] ?? cell) : cell;
			game = uncover(game, guess === undefined ? analysis.provenSafe : [survivable(guess)]);
		}
	}
	return total / positions;
}

async function oddsScaling(): Promise<void> {
	const tenfold = {...expert, width: 96, height: 50, mines: 990};
	const [small, large] = await race(3, [() => meanOddsTime(expert, 200), () => meanOddsTime(tenfold, 20)]);
	report(
		'odds on 96x50/990 against expert',
		`${times(large / small)} (${ms(large)}; ${ms(small)})`,
		'<= 30 x',
		large <= 30 * small,
	);
}

async function noGuess(): Promise<void> {
	const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
	const peer = folders.map(folder => join(folder, 'sgt-mines')).find(existsSync);
	if (!peer) console.log("Tatham's sgt-mines (Debian: sgt-puzzles) is not installed, so there is no ratio.");
	const time = (program: string, args: string[]) => (): number =>
		timed(() => execFileSync(program, args, {env: cleanEnv()}));
	for (const [size, mines] of [
		['30x16', '99'],
		['9x9', '35'],
		['16x16', '99'],
		['30x16', '170'],
	] as const) {
		const ours = time(process.execPath, [
			cli,
			'generate',
			'--no-guess',
			'--size',
			size,
			'--mines',
			mines,
			'--count',
			'200',
		]);
		const [own, other = 0] = await race(
			3,
			peer ? [ours, time(peer, ['--generate', '200', `${size}n${mines}`])] : [ours],
		);
		const [measure, rate] = [`no-guess boards on ${size}/${mines}`, `${(200_000 / own).toFixed(0)} a second`];
		if (peer) report(measure, `${times(other / own)} Tatham's (${rate})`, '>= 1 x', own <= other);
		else console.log(`${measure}: ${rate}`);
	}
}

export const solverBenchmarks = {odds: oddsSpeed, scaling: oddsScaling, 'no-guess': noGuess, guess: guessSpeed};

/** These take many minutes, or need the repository's history, and run only when they are named. */
export const longBenchmarks = {wins: winRates, 'bot-time': botTime, policy: policyScore};
