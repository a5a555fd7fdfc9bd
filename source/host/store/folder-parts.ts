import {join} from 'node:path';
import {namesInFolder} from '../file-names';
import {gameFolders} from './game-files';
import {dateAtStartOf} from './game-names';
import {historyName, isHistoryName} from './history-file';

/** Earlier releases wrote `shortlists`. */
const otherParts = [
	'coach',
	'begun',
	'left',
	'locks',
	'cache',
	'shortlists',
	'damaged',
	'replaced',
	'restart',
	'settings.ini',
];

export function isPartOfDataFolder(name: string): boolean {
	// A write that was killed leaves a temporary file, whose name is the real one and a number.
	const realName = name.replace(/\.\d+$/, '');
	return [...Object.keys(gameFolders), ...otherParts].includes(realName) || isHistoryName(realName);
}

/** A folder of replays may well have a `games` in it too, but not one with our names. */
export function isDataFolder(path: string): boolean {
	const names = namesInFolder(path);
	if (!names) return false;
	const namesIn = (part: string): string[] => (names.includes(part) && namesInFolder(join(path, part))) || [];
	const hasGames = Object.keys(gameFolders)
		.flatMap(namesIn)
		.some(name => name.endsWith('.match') && dateAtStartOf(name));
	const hasNotes = namesIn('coach').some(name => name.endsWith('.json'));
	return names.includes(historyName) || hasGames || hasNotes;
}
