import {fstatSync, readSync} from 'node:fs';
import {basename} from 'node:path';
import * as v from 'valibot';
import {fail, malformed, ok, type Result} from '../../engine/result';
import {decodeText} from '../../engine/text';
import {encodeGame} from '../../formats/boards/save-code';
import {encodeMatch, readMatch} from '../../formats/match-file';
import {headLength, readOutline, tailLength} from '../../formats/match-outline';
import {isOver, type Match, type Outline} from '../../match/match';
import {entryOf, entrySchema} from '../../match/stats/history';
import {removeFile, withFile} from '../files';
import type {DataFolder} from './data-folder';
import {idOf, parseGameName} from './game-names';
import {type FileContent, type GameFile, type GameState, playHashOf, type Summary, timedMovesOf} from './same-game';

/**
 * The subfolders that hold games, in the order in which a game moves through them, so that a listing misses none.
 * Only earlier releases wrote to `filing/`.
 */
export const gameFolders: Record<string, GameState> = {
	unfinished: 'unfinished',
	filing: 'finished',
	games: 'finished',
	forgotten: 'forgotten',
};

function parseGameFile(bytes: Uint8Array): ReturnType<typeof readMatch> {
	const text = decodeText(bytes)
		// Version 1 added a line for every second.
		.replace(/^clock \d+\n(?=clock \d+\n)/gm, '')
		// A last line without its line break may be half a move: C1 for C12.
		.replace(/(?<=\n)\d[^\n]*$/, 'cut');
	return readMatch(text);
}

/** Plays a stored game through. A damaged file is quarantined, and its sound part replaces it. */
export function openGameFile(folder: DataFolder, path: string): Result<Match> {
	const bytes = folder.bytesOf(path);
	if (!bytes) return fail('file', `Cannot read ${path}.`);
	const {match, fault} = parseGameFile(bytes);
	const repair = (): void => (match ? folder.replace(path, encodeMatch(match)) : removeFile(folder.path(path)));
	const leftAlone = 'A stored game comes from a newer version of Minesweeper, and is left alone.';
	if (fault?.cause === 'newer') folder.notice(leftAlone);
	else if (fault) folder.quarantine(path, repair);
	return match ? ok({...match, id: idOf(path)}) : malformed(`That game cannot be read. ${fault?.message}`);
}

function outlineFromEnds(file: number): Outline | undefined {
	const {size} = fstatSync(file);
	const textAt = (position: number, length: number): string => {
		const bytes = Buffer.allocUnsafe(Math.min(size, length));
		return bytes.toString('latin1', 0, readSync(file, bytes, 0, bytes.length, position));
	};
	return readOutline(textAt(0, headLength), textAt(Math.max(0, size - tailLength), tailLength));
}

/** Reads only the two ends of the file. Undefined for one that was damaged or edited. */
export function outlineOfFile(folder: DataFolder, path: string): Outline | undefined {
	return folder.read(path, fullPath => withFile(fullPath, 'r', outlineFromEnds));
}

function contentOf(bytes: Uint8Array): FileContent {
	const {match, fault} = parseGameFile(bytes);
	if (!match) return {text: '', start: '', moves: '', elapsed: 0, aids: [], fault: fault.cause};
	return {
		text: encodeMatch(match),
		start: encodeGame(match.initial),
		moves: timedMovesOf(match),
		elapsed: match.elapsed,
		aids: match.aids,
		summary: isOver(match) ? {playHash: playHashOf(match), result: entryOf(match, '0')} : undefined,
		fault: fault?.cause,
	};
}

const cacheFile = 'cache/summaries.json';
const cacheSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), () => ({}));
const summarySchema = v.object({playHash: v.string(), result: entrySchema});

class StoredFile implements GameFile {
	readonly id: string;
	readonly sortKey: string;
	readonly date: string;
	private cachedContent?: FileContent;

	constructor(
		readonly path: string,
		readonly state: GameState,
		private readonly files: GameFiles,
	) {
		({id: this.id, sortKey: this.sortKey, date: this.date} = parseGameName(path));
	}

	layout(): string | undefined {
		return outlineOfFile(this.files.folder, this.path)?.layout;
	}

	content(): FileContent {
		this.cachedContent ??= this.files.read(this.path);
		return this.cachedContent;
	}

	summary(): Summary | undefined {
		return this.files.summaryOf(this);
	}
}

/**
 * Lists a folder's games for the catalogue, and reads a file only when the catalogue asks for it. Summaries are cached
 * on the disk by file name, so that a finished game without a history line is played through only once.
 */
export class GameFiles {
	private summaries?: Record<string, unknown>;
	private hasNewSummaries = false;

	constructor(
		readonly folder: DataFolder,
		/** Contents by the bytes of their file. A merge shares this, so a game that both folders have is parsed once. */
		private readonly contents = new Map<string, FileContent>(),
	) {}

	/** The latest of each subfolder comes first. */
	list(): GameFile[] {
		return Object.entries(gameFolders).flatMap(([subfolder, state]) =>
			this.folder.list(subfolder).map(path => new StoredFile(path, state, this)),
		);
	}

	saveCache(): void {
		if (!this.hasNewSummaries) return;
		this.hasNewSummaries = false;
		this.folder.tryWrite(() => this.folder.replace(cacheFile, JSON.stringify(this.summaries), {fsync: 'none'}));
	}

	read(path: string): FileContent {
		const bytes = this.folder.bytesOf(path) ?? Buffer.alloc(0);
		const key = bytes.toString('latin1');
		const content = this.contents.get(key) ?? contentOf(bytes);
		this.contents.set(key, content);
		return content;
	}

	summaryOf(file: GameFile): Summary | undefined {
		this.summaries ??= v.parse(cacheSchema, this.folder.bytesOf(cacheFile)?.toString());
		const name = basename(file.path);
		const cached = this.summaries[name];
		if (v.is(summarySchema, cached)) return cached;
		const {summary} = file.content();
		// A file that has only been copied in part may yet be completed, so having no summary is not cached.
		if (summary) this.summaries[name] = summary;
		this.hasNewSummaries ||= summary !== undefined;
		return summary;
	}
}
