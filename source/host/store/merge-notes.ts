import type {Notes, NoteType} from '../../coach/progress/notes';
import {keysOf} from '../../engine/collections';
import type {Notebook} from '../../session/host';
import {indexOfMistake, mistakeKeysByGame, removeNotesOf} from '../../session/past/game-notes';
import type {Game} from './catalogue';
import type {DataFolder} from './data-folder';
import {DiskNotebook} from './disk-notebook';
import {type GameMistakes, mergeOptional, noteMergers, unsolvedMistakes} from './note-rules';

/** Returns a test of whether a folder's notes on a game are still true after the merge. */
function isUnchangedIn(merged: readonly Game[]): (game: Game) => boolean {
	const byId = new Map(merged.map(game => [game.id, game]));
	return ({id, isSecondTry}) => byId.get(id)?.state === 'finished' && byId.get(id)?.isSecondTry === isSecondTry;
}

/** Removes the notes on games that the merge will forget, replace or mark as retried. */
export function removeOutdatedNotes(home: DataFolder, ours: readonly Game[], merged: readonly Game[]): void {
	const isUnchanged = isUnchangedIn(merged);
	const outdated = ours.filter(game => game.state === 'finished' && !isUnchanged(game)).map(({id}) => id);
	removeNotesOf(outdated, new DiskNotebook(home));
}

/** Merges one of the other folder's notes into ours, and says whether ours changed. */
function mergeNote<Type extends NoteType>(ours: Notebook, type: Type, key: string, theirs?: Notes[Type]): boolean {
	const merged = (old?: Notes[Type]): Notes[Type] | undefined => mergeOptional(noteMergers[type], old, theirs);
	const old = ours.read(type, key);
	const hasChanged = JSON.stringify(merged(old)) !== JSON.stringify(old);
	if (hasChanged) ours.update(type, key, merged);
	return hasChanged;
}

function mistakesIn(notebook: Notebook): (id: string) => GameMistakes {
	const keys = mistakeKeysByGame(notebook);
	return id => ({
		isStudied: notebook.read('insight', id)?.patterns !== undefined,
		mistakes: (keys.get(id) ?? []).flatMap(key => {
			const note = notebook.read('mistake', key);
			return note ? {key, index: indexOfMistake(key), note} : [];
		}),
	});
}

/** A game's insight says that all its mistakes are stored, so it is written last. */
function mergeGameNotes(ids: readonly string[], ours: Notebook, theirs: Notebook): void {
	const ourMistakes = mistakesIn(ours);
	const theirMistakes = mistakesIn(theirs);
	for (const id of ids) {
		const own = ourMistakes(id);
		const unsolved = unsolvedMistakes([own, theirMistakes(id)]);
		for (const {key, note} of unsolved) mergeNote(ours, 'mistake', key, note);
		const gone = own.mistakes.filter(({key}) => !unsolved.some(mistake => mistake.key === key));
		for (const {key} of gone) ours.update('mistake', key, () => undefined);
		mergeNote(ours, 'insight', id, theirs.read('insight', id));
	}
}

/** Merges the coach's notes, and says whether the other folder had progress in the course or the drills that ours lacked. */
export function mergeNotes(
	home: DataFolder,
	source: DataFolder,
	theirGames: readonly Game[],
	merged: readonly Game[],
): boolean {
	const ours = new DiskNotebook(home);
	const theirs = new DiskNotebook(source);
	const keptGames = theirGames.filter(({state}) => state === 'finished').filter(isUnchangedIn(merged));
	mergeGameNotes(
		keptGames.map(({id}) => id),
		ours,
		theirs,
	);
	const otherTypes = keysOf(noteMergers).filter(type => type !== 'insight' && type !== 'mistake');
	const changed = otherTypes.flatMap(type =>
		['', ...theirs.keys(type)].filter(key => mergeNote(ours, type, key, theirs.read(type, key))),
	);
	return changed.length > 0;
}
