import {sha1} from '@noble/hashes/legacy';
import {bytesToHex} from '@noble/hashes/utils';
import {addTo, groupBy} from '../../engine/collections';
import type {Cause} from '../../engine/result';
import type {Match} from '../../match/match';
import {type HistoryEntry, isImported} from '../../match/stats/history';
import {type GameName, isFromVersion1, originalIdOf, wasBegunInVersion1} from './game-names';
import {byText} from './interleave';

// Decides which files are copies of one game. It goes by their names where it can, since opening a file is slow.

export type GameState = 'unfinished' | 'finished' | 'forgotten';

/** A finished game's hash and result. The result lacks `id` and `ended`, which only the file's name has. */
export type Summary = {readonly playHash: string; readonly result: HistoryEntry};

/** The readable part of a game's file. */
export type FileContent = {
	/** The game as this release would write it. Empty if nothing can be read. */
	readonly text: string;
	/** The save code of the position before the moves. */
	readonly start: string;
	/** The timed moves, each ending in a line break. */
	readonly moves: string;
	readonly elapsed: number;
	readonly aids: readonly string[];
	readonly summary?: Summary;
	readonly fault?: Cause;
};

/** A game's file. Its fields come from its name, and its methods read the disk. */
export type GameFile = GameName & {
	readonly path: string;
	readonly state: GameState;
	/** Returns the mines in hex. */
	layout(): string | undefined;
	content(): FileContent;
	summary(): Summary | undefined;
};

/** All the files of one game, the best first. */
export type Copies = [GameFile, ...GameFile[]];

export const isFinished = ({state}: {state: GameState}): boolean => state !== 'unfinished';

export const hashOf = (text: string, length: number): string => bytesToHex(sha1(text)).slice(0, length);

export const timedMovesOf = ({moves}: Match): string =>
	moves.map(({at, verb, cell}) => `${at} ${verb} ${cell}\n`).join('');

/**
 * A hash of the mines and the timed moves. Nothing else goes in, since a better reader of replays may see the rest
 * differently. The ids of imported games are made of it, so it must never change.
 */
export function playHashOf(match: Match): string {
	const {width, height, mineMask} = match.initial;
	return hashOf(`${width}x${height} ${mineMask.join('')}\n${timedMovesOf(match)}`.trimEnd(), 20);
}

/** Orders copies by how far they were played. Then more aids win, so that a copy never clears a game of an aid. */
function bestFirst(a: GameFile, b: GameFile): number {
	const [first, second] = [a.content(), b.content()];
	return (
		Number(isFinished(b)) - Number(isFinished(a)) ||
		second.moves.length - first.moves.length ||
		second.aids.length - first.aids.length ||
		second.elapsed - first.elapsed ||
		byText(a.sortKey, b.sortKey) ||
		byText(a.id, b.id) ||
		byText(first.text, second.text)
	);
}

/** Version 1 renamed an autosave each time that it was resumed, so only its board links it to what it became. */
const isVersion1Autosave = (file: GameFile): boolean => !isFinished(file) && isFromVersion1(file);

function isCopyOf(file: GameFile, better: GameFile): boolean {
	const [own, other] = [file.content(), better.content()];
	const hasSameId = originalIdOf(file.id) === originalIdOf(better.id);
	if (!hasSameId && !(isVersion1Autosave(file) && own.start === other.start)) return false;
	if (!isFinished(file)) return other.moves.startsWith(own.moves);
	// A finished game with the same name and other moves has been damaged.
	return own.moves === other.moves || (file.sortKey === better.sortKey && file.id === better.id);
}

/** Files with one id are still two games if they were played in different ways. */
function splitByMoves(files: readonly GameFile[]): Copies[] {
	const games: Copies[] = [];
	for (const file of files.toSorted(bestFirst)) {
		const game = games.find(copies => copies.some(better => isCopyOf(file, better)));
		if (game) game.push(file);
		else games.push([file]);
	}
	return games;
}

export function groupCopies(files: readonly GameFile[]): Copies[] {
	const needsLayouts = files.some(isVersion1Autosave);
	const keyOf = (file: GameFile): string =>
		(needsLayouts && wasBegunInVersion1(file.id) && file.layout()) || originalIdOf(file.id);
	const groups = [...groupBy(files, keyOf).values()];
	return groups.flatMap(group => (group.length > 1 ? splitByMoves(group) : [group as Copies]));
}

/** A file's time is that of its last move. Its history line's was read off the clock just after that. */
const maxClockLag = 1000;

const figuresOf = ({width, height, mines, moves}: HistoryEntry): string => `${width}x${height} ${mines} ${moves}`;

/** Whether two history lines could be of one game. */
export const couldBeSameGame = (a: HistoryEntry, b: HistoryEntry): boolean =>
	figuresOf(a) === figuresOf(b) && Math.abs(a.milliseconds - b.milliseconds) <= maxClockLag;

type Indexed<Game> = {readonly game: Game; readonly result: HistoryEntry; playHash(): string | undefined};

/** Finds a game by its mines and timed moves, whatever its id. Only games with a like result are asked for their hash. */
export class PlayIndex<Game> {
	private readonly groups = new Map<string, Indexed<Game>[]>();

	add(game: Game, result: HistoryEntry, playHash: () => string | undefined): void {
		addTo(this.groups, `${figuresOf(result)} ${result.threeBV}`, {game, result, playHash});
	}

	find(result: HistoryEntry, playHash: () => string | undefined): Game | undefined {
		const isSame = (other: Indexed<Game>): boolean => {
			// An import's time comes from its file, so two of those have no lag between them.
			const lag = isImported(other.result) ? 0 : maxClockLag;
			if (Math.abs(other.result.milliseconds - result.milliseconds) > lag) return false;
			return playHash() !== undefined && playHash() === other.playHash();
		};
		return this.groups.get(`${figuresOf(result)} ${result.threeBV}`)?.find(isSame)?.game;
	}
}
