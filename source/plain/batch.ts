import {deal} from '../engine/deal';
import type {Game} from '../engine/game';
import {type Kind, kindName} from '../engine/kind';
import {nthSeed} from '../engine/random';
import {ok, type Result} from '../engine/result';
import {plural} from '../engine/text';
import {encodeGame} from '../formats/save-code';
import {firstPosition, playOut, winInterval} from '../solver/bot';
import {dealNoGuess} from '../solver/no-guess';
import type {Streams} from './streams';

export type Batch = {kind: Kind; seed: string; count: number; json?: boolean};

export async function generate({kind, seed, count}: Batch, streams: Streams): Promise<Result<void>> {
	for (let n = 0; n < count; n++) {
		streams.progress(n, count);
		const game: Result<Game> = kind.noGuess ? dealNoGuess(kind, nthSeed(seed, n)) : ok(deal(kind, nthSeed(seed, n)));
		if (!game.ok) return game;
		await streams.write(`${encodeGame(game.value)}\n`);
	}
	return ok(undefined);
}

export async function bot({kind, seed, count: games, json}: Batch, streams: Streams): Promise<Result<void>> {
	let wins = 0;
	let guesses = 0;
	for (let n = 0; n < games; n++) {
		streams.progress(n, games);
		const start = firstPosition(kind, nthSeed(seed, n));
		if (!start.ok) return start;
		const result = playOut(start.value);
		wins += Number(result.won);
		guesses += result.guesses;
	}
	const interval = winInterval(wins, games);
	const [rate, low, high] = [wins / games, ...interval].map(share => `${(share * 100).toFixed(2)}%`);
	const sentence = `Won ${wins} of ${plural(games, 'game')} of ${kindName(kind)}: ${rate} (95% interval ${low} to ${high}).`;
	await streams.write(`${json ? JSON.stringify({games, wins, winRate: wins / games, interval, guesses}) : sentence}\n`);
	return ok(undefined);
}
