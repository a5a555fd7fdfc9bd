import {sumOf} from '../engine/collections';
import {deal} from '../engine/deal';
import {cellCount} from '../engine/grid';
import {type Kind, kindName} from '../engine/kind';
import {nthSeed} from '../engine/random';
import {type Failure, ok} from '../engine/result';
import {plural} from '../engine/text';
import {encodeGame} from '../formats/boards/save-code';
import type {JobRunner} from '../host/jobs/job-runner';
import {type BotScore, winInterval} from '../solver/bot';
import {dealNoGuess} from '../solver/no-guess';
import type {ExitResult, Streams} from './streams';

// The `generate` and `bot` subcommands, which deal or play many boards from one seed.

export type Batch = {kind: Kind; seed: string; count: number; json?: boolean};

export async function generate({kind, seed, count}: Batch, streams: Streams): ExitResult {
	for (let n = 0; n < count; n++) {
		streams.progress(n, count);
		const game = kind.noGuess ? dealNoGuess(kind, nthSeed(seed, n)) : ok(deal(kind, nthSeed(seed, n)));
		if (!game.ok) return game;
		await streams.write(`${encodeGame(game.value)}\n`);
	}
	return ok(undefined);
}

/**
 * A chunk of games is large enough to be worth a message to a thread, and small enough for all threads to end together.
 */
const cellsPerChunk = 50_000;

/** Each runner plays one chunk of games after another, until none is left. */
export async function bot(batch: Batch, streams: Streams, newRunners: (chunks: number) => JobRunner[]): ExitResult {
	const {kind, seed, count: games, json} = batch;
	const chunkSize = Math.ceil(cellsPerChunk / cellCount(kind));
	const runners = newRunners(Math.ceil(games / chunkSize));
	const failures: Failure[] = [];
	const scores: BotScore[] = [];
	let dealt = 0;
	let played = 0;

	async function work({run}: JobRunner): Promise<void> {
		while (dealt < games && failures.length === 0) {
			const count = Math.min(chunkSize, games - dealt);
			dealt += count;
			const score = await run({name: 'playGames', input: [kind, seed, dealt - count, count]});
			played += count;
			if (score.ok) scores.push(score.value);
			else failures.push(score);
			streams.progress(played, games);
		}
	}

	await Promise.all(runners.map(work));
	for (const runner of runners) runner.abandon?.();
	if (failures[0]) return failures[0];
	const wins = sumOf(scores, score => score.wins);
	const guesses = sumOf(scores, score => score.guesses);
	const interval = winInterval(wins, games);
	const [rate, low, high] = [wins / games, ...interval].map(share => `${(share * 100).toFixed(2)}%`);
	const sentence = `Won ${wins} of ${plural(games, 'game')} of ${kindName(kind)}: ${rate} (95% interval ${low} to ${high}).`;
	await streams.write(`${json ? JSON.stringify({games, wins, winRate: wins / games, interval, guesses}) : sentence}\n`);
	return ok(undefined);
}
