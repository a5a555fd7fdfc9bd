import {groupBy} from '../../engine/collections';
import type {Notebook} from '../host';

// The coach keeps two kinds of note on a studied game: one `insight`, its summary, and a `mistake` for each position
// still to be drilled. A mistake's key is the date, the game's id and its index in that game, joined by `_`.

export const indexOfMistake = (key: string): string => key.slice(key.lastIndexOf('_') + 1);

export function mistakeKeysByGame(notebook: Notebook): Map<string, string[]> {
	return groupBy(notebook.keys('mistake'), key => key.slice(key.indexOf('_') + 1, key.lastIndexOf('_')));
}

/**
 * The insight is removed first. After a crash, a merge would take an insight without mistakes to mean that they had all
 * been solved.
 */
export function removeNotesOf(ids: readonly string[], notebook: Notebook): void {
	const mistakes = mistakeKeysByGame(notebook);
	for (const id of ids) {
		notebook.update('insight', id, () => undefined);
		for (const key of mistakes.get(id) ?? []) notebook.update('mistake', key, () => undefined);
	}
}
