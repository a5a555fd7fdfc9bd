import {type Game, numberAt, statusOf} from './game';
import {cellName, countAround, neighboursOf} from './grid';
import {fail, ok, type Result} from './result';
import {plural} from './text';

/** `reveal` opens a hidden cell or chords on an open one, `chord` only chords, and `seal` toggles a seal (a flag). */
export const verbs = ['reveal', 'chord', 'seal', 'unseal'] as const;
export type Verb = (typeof verbs)[number];

export const isSealing = (verb: Verb): boolean => verb === 'seal' || verb === 'unseal';

/** A game that is changed in place, so that a long run of moves copies its masks once. */
export type Draft = {-readonly [Field in keyof Game]: Game[Field]};

export const mutableCopyOf = (game: Game): Draft => ({...game, open: game.open.slice(), seals: game.seals.slice()});

/** Returns the cells that a reveal or chord on this cell opens, before any cascade. */
export const cellsOpenedBy = (game: Game, cell: number): number[] =>
	game.open[cell] ? neighboursOf(game)[cell].filter(other => !game.open[other] && !game.seals[other]) : [cell];

function checkSeal(game: Game, verb: Verb, cell: number): Result<number[]> {
	const name = cellName(game, cell);
	if (game.open[cell]) return fail('open', `${name} is already open: only a hidden cell takes a seal.`);
	if (verb === 'unseal' && !game.seals[cell]) return fail('unsealed', `${name} is not sealed.`);
	return ok([cell]);
}

function checkChord(game: Game, cell: number): Result<number[]> {
	const already = `${cellName(game, cell)} is already open`;
	const targets = cellsOpenedBy(game, cell);
	if (targets.length === 0) return fail('open', `${already}, with nothing left to reveal beside it.`);
	const needed = numberAt(game, cell);
	const sealed = countAround(game, game.seals, cell);
	if (sealed === needed) return ok(targets);
	return fail('open', `${already}: to chord it needs ${plural(needed, 'seal')} beside it, and it has ${sealed}.`);
}

/** Returns the cells that a move acts on, or why it is refused. It looks at no hidden mine. */
export function checkMove(game: Game, verb: Verb, cell: number): Result<number[]> {
	if (statusOf(game) !== 'playing') return fail('over', 'The game is over.');
	if (isSealing(verb)) return checkSeal(game, verb, cell);
	if (game.open[cell]) return checkChord(game, cell);
	if (verb === 'chord') return fail('hidden', `${cellName(game, cell)} is hidden: only an open number can chord.`);
	if (game.seals[cell]) return fail('sealed', `${cellName(game, cell)} is sealed: take the seal off first.`);
	return ok([cell]);
}

/** Returns the unsealed neighbours of a number whose hidden neighbours must all be mines. */
export function forcedSeals(game: Game, cell: number): Result<number[]> {
	const hidden = neighboursOf(game)[cell].filter(other => !game.open[other]);
	const unsealed = hidden.filter(other => !game.seals[other]);
	const name = cellName(game, cell);
	if (unsealed.length === 0) return fail('open', `There is nothing left to seal beside ${name}.`);
	const needed = numberAt(game, cell);
	if (hidden.length === needed) return ok(unsealed);
	const has = `${plural(needed, 'mine')} in ${plural(hidden.length, 'hidden cell')}`;
	return fail('open', `${name} has ${has}, so not all are mines.`);
}

export function toggleSeal(draft: Draft, cell: number): void {
	draft.seals[cell] ^= 1;
	draft.sealCount += draft.seals[cell] ? 1 : -1;
}

/** Returns every cell that it opened, by flood fill from the empty ones. */
function cascade(draft: Draft, cells: readonly number[]): number[] {
	const neighbours = neighboursOf(draft);
	const pending = [...cells];
	const opened: number[] = [];
	for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
		if (draft.open[cell] || draft.seals[cell]) continue;
		draft.open[cell] = 1;
		opened.push(cell);
		if (draft.mineMask[cell]) {
			draft.hit = cell;
			continue;
		}
		draft.openCount++;
		if (numberAt(draft, cell) === 0) pending.push(...neighbours[cell]);
	}
	return opened;
}

/** Returns the cells that the move opened. */
export function playInPlace(draft: Draft, verb: Verb, cell: number): Result<number[]> {
	const targets = checkMove(draft, verb, cell);
	if (!targets.ok) return targets;
	if (!isSealing(verb)) return ok(cascade(draft, targets.value));
	toggleSeal(draft, cell);
	return ok([]);
}

/** Returns a new game, which shares the mask that the move did not change with the old one. */
export function play(game: Game, verb: Verb, cell: number): Result<Game> {
	const draft = isSealing(verb) ? {...game, seals: game.seals.slice()} : {...game, open: game.open.slice()};
	const played = playInPlace(draft, verb, cell);
	return played.ok ? ok(draft) : played;
}

/** Opens hidden cells and cascades from them, without checking that the move is legal. */
export function uncover(game: Game, cells: readonly number[]): Game {
	const draft = {...game, open: game.open.slice()};
	cascade(draft, cells);
	return draft;
}
