import {type Game, numberAt, statusOf} from './game';
import {cellName, countAround, neighboursOf} from './grid';
import {fail, ok, type Result} from './result';
import {plural} from './text';

/** `reveal` chords on an open cell, `chord` does nothing else, and `seal` toggles. */
export type Action = 'reveal' | 'chord' | 'seal' | 'unseal';

export function play(game: Game, action: Action, cell: number): Result<Game> {
	if (statusOf(game) !== 'playing') return fail('over', 'The game is over.');
	if (action === 'seal' || action === 'unseal') return toggleSeal(game, cell, action);
	if (game.open[cell]) return chord(game, cell);
	if (action === 'chord') return fail('hidden', `${cellName(game, cell)} is hidden: only an open number can chord.`);
	if (game.seals[cell]) return fail('sealed', `${cellName(game, cell)} is sealed: take the seal off first.`);
	return ok(uncover(game, [cell]));
}

/** The cells that revealing this one steps on, before any cascade. */
export const targetsOf = (game: Game, cell: number): number[] =>
	game.open[cell] ? neighboursOf(game)[cell].filter(other => !game.open[other] && !game.seals[other]) : [cell];

function toggleSeal(game: Game, cell: number, action: 'seal' | 'unseal'): Result<Game> {
	const name = cellName(game, cell);
	if (game.open[cell]) return fail('open', `${name} is already open: only a hidden cell takes a seal.`);
	if (action === 'unseal' && !game.seals[cell]) return fail('unsealed', `${name} is not sealed.`);
	const seals = game.seals.slice();
	seals[cell] ^= 1;
	return ok({...game, seals, sealCount: game.sealCount + (seals[cell] ? 1 : -1)});
}

function chord(game: Game, cell: number): Result<Game> {
	const already = `${cellName(game, cell)} is already open`;
	const targets = targetsOf(game, cell);
	if (targets.length === 0) return fail('open', `${already}, with nothing left to reveal beside it.`);
	const needed = numberAt(game, cell);
	const sealed = countAround(game, game.seals, cell);
	if (sealed === needed) return ok(uncover(game, targets));
	return fail('open', `${already}: to chord it needs ${plural(needed, 'seal')} beside it, and it has ${sealed}.`);
}

/** Opens hidden cells and cascades from them, with no questions asked. */
export function uncover(game: Game, cells: readonly number[]): Game {
	const neighbours = neighboursOf(game);
	const open = game.open.slice();
	const pending = [...cells];
	let {openCount, hit} = game;
	for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
		if (open[cell] || game.seals[cell]) continue;
		open[cell] = 1;
		if (game.mines[cell]) {
			hit = cell;
			continue;
		}
		openCount++;
		if (numberAt(game, cell) === 0) pending.push(...neighbours[cell]);
	}
	return {...game, open, openCount, hit};
}
