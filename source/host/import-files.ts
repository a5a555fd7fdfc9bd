import {statSync} from 'node:fs';
import {basename, dirname, join, resolve, sep} from 'node:path';
import {
	entryAt,
	expandHome,
	isLossyFormOf,
	isSystemFile,
	namesInFolder,
	pathsFitting,
	replacementCharacter,
	toFsPath,
	tryOrUndefined,
} from './file-names';
import {isDataFolder, isPartOfDataFolder} from './store/folder-parts';
import {historyName} from './store/history-file';

const isHidden = (name: string): boolean => name.startsWith('.');

/** A mismatch backtracks only to the latest `*`, so the time is at most the product of the two lengths. */
export function fitsWildcards(pattern: string, name: string): boolean {
	const wanted = [...pattern.toLowerCase()];
	const letters = [...name.toLowerCase()];
	let inPattern = 0;
	let inName = 0;
	let retry: {inPattern: number; inName: number} | undefined;
	while (inName < letters.length) {
		if (wanted[inPattern] === '*') {
			inPattern++;
			retry = {inPattern, inName};
		} else if (wanted[inPattern] === '?' || wanted[inPattern] === letters[inName]) {
			inPattern++;
			inName++;
		} else if (retry) {
			retry.inName++;
			({inPattern, inName} = retry);
		} else return false;
	}
	return wanted.slice(inPattern).every(letter => letter === '*');
}

function fits(typed: string, name: string): boolean {
	if (!/[*?]/.test(typed)) return isLossyFormOf(typed, name);
	return isHidden(typed) === isHidden(name) && fitsWildcards(typed, toFsPath(name).toString());
}

/** Pipes and links to folders are skipped, since they could block or loop. A broken link is kept, to be reported. */
const isWorthReading = (path: string): boolean =>
	entryAt(path)?.isDirectory() || (tryOrUndefined(() => statSync(toFsPath(path)).isFile()) ?? true);

/** A path that cannot be listed as a folder is returned as it is, so that reading it reports any error. */
function filesUnder(path: string): string[] {
	const names = namesInFolder(path);
	if (!names) return [path];
	const isData = isDataFolder(path);
	const others = names.filter(name => !isSystemFile(name) && !(isData && isPartOfDataFolder(name)));
	const inner = others.map(name => join(path, name)).filter(isWorthReading);
	return [...(isData ? [path] : []), ...inner.flatMap(filesUnder)];
}

/** No shell expands wildcards on Windows, so that is done here. */
function filesNamedBy(word: string): string[] {
	const path = expandHome(word);
	if (entryAt(path)) return filesUnder(path);
	const found = pathsFitting(path, fits).filter(isWorthReading);
	return found.length > 0 ? found.flatMap(filesUnder) : [word];
}

/** `import old/*` names the parts of a data folder. They are replaced by the folder, so that it is merged whole. */
function withWholeFolders(paths: readonly string[]): string[] {
	const isHistory = (path: string): boolean => basename(path) === historyName && isDataFolder(dirname(path));
	const folders = paths.filter(isHistory).map(path => resolve(dirname(path)) + sep);
	const isPartOf = (folder: string, path: string): boolean =>
		path.startsWith(folder) && isPartOfDataFolder(path.slice(folder.length).split(sep)[0] ?? '');
	return paths.flatMap(path => {
		if (isHistory(path)) return dirname(path);
		return folders.some(folder => isPartOf(folder, resolve(path))) ? [] : path;
	});
}

/** Returns every file and data folder that the arguments name, in order. */
export function filesToImport(words: readonly string[]): string[] {
	// Names that differ only in non-UTF-8 bytes arrive as the same argument, and its first use finds them all.
	const isEcho = (word: string, index: number): boolean =>
		word.includes(replacementCharacter) && words.indexOf(word) < index;
	return withWholeFolders(words.filter((word, index) => !isEcho(word, index)).flatMap(filesNamedBy));
}
