import type {Notes, NoteType} from '../../coach/progress/notes';
import {keysOf} from '../../engine/collections';
import type {Notebook} from '../../session/host';
import {dropNotesOf, mistakeKeysByGame, placeOfMistake} from '../../session/past/game-notes';
import type {Game} from './catalogue';
import type {DataFolder} from './data-folder';
import {DiskNotebook} from './disk-notebook';
import {either, type GameMistakes, noteRules, unsolvedMistakes} from './note-rules';

/** Tells whether a folder's notes on one of its games are still true after the merge. */
function isUnchangedIn(merged: readonly Game[]): (game: Game) => boolean {
	const byId = new Map(merged.map(game => [game.id, game]));
	return ({id, isSecondTry}) => byId.get(id)?.state === 'finished' && byId.get(id)?.isSecondTry === isSecondTry;
}

/** For the games that are about to be forgotten or replaced, or to become second tries. */
export function dropOutdatedNotes(home: DataFolder, ours: readonly Game[], merged: readonly Game[]): void {
	const isUnchanged = isUnchangedIn(merged);
	const outdated = ours.filter(game => game.state === 'finished' && !isUnchanged(game)).map(({id}) => id);
	dropNotesOf(outdated, new DiskNotebook(home));
}

/** Merges one of the other folder's notes into ours, and says whether ours changed. */
function mergeNote<Type extends NoteType>(ours: Notebook, type: Type, key: string, theirs?: Notes[Type]): boolean {
	const merged = (old?: Notes[Type]): Notes[Type] | undefined => either(noteRules[type], old, theirs);
	const old = ours.read(type, key);
	const isNews = JSON.stringify(merged(old)) !== JSON.stringify(old);
	if (isNews) ours.update(type, key, merged);
	return isNews;
}

function mistakesIn(notebook: Notebook): (id: string) => GameMistakes {
	const keys = mistakeKeysByGame(notebook);
	return id => ({
		isStudied: notebook.read('insight', id)?.patterns !== undefined,
		mistakes: (keys.get(id) ?? []).flatMap(key => {
			const note = notebook.read('mistake', key);
			return note ? {key, place: placeOfMistake(key), note} : [];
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
	const noted = theirGames.filter(({state}) => state === 'finished').filter(isUnchangedIn(merged));
	mergeGameNotes(
		noted.map(({id}) => id),
		ours,
		theirs,
	);
	const otherTypes = keysOf(noteRules).filter(type => type !== 'insight' && type !== 'mistake');
	const changed = otherTypes.flatMap(type =>
		['', ...theirs.keys(type)].filter(key => mergeNote(ours, type, key, theirs.read(type, key))),
	);
	return changed.length > 0;
}
