import {statSync} from 'node:fs';
import {basename} from 'node:path';
import {isSealing} from '../../engine/play';
import {fail, mapResult, ok, type Result} from '../../engine/result';
import {encodeMatch} from '../../formats/match-file';
import {outlineOf} from '../../formats/match-outline';
import {countsFor} from '../../match/counts';
import {hasBegun, isInProgress, isOver, type Match, type Outline, withAid} from '../../match/match';
import type {HistoryEntry} from '../../match/stats/history';
import type {Archive, Forgotten, PastGame, Recorded, Unfinished} from '../../session/host';
import {Autosave, ShortRestart} from './autosave';
import {type Game, inOrderOfNames} from './catalogue';
import type {DataFolder} from './data-folder';
import {openGameFile, outlineOfFile} from './game-files';
import {
	fileNameFor,
	isFromVersion1,
	latestFileName,
	originalIdOf,
	parseGameName,
	wasBegunInVersion1,
} from './game-names';
import {byText} from './interleave';
import type {Lock} from './locks';
import {type GameFile, groupCopies, isFinished} from './same-game';
import {StoredGames} from './stored-games';

/** The game that this window has, or is about to have. It is locked once it has a file. */
type OpenGame = {
	readonly id: string;
	readonly autosave: Autosave;
	readonly isResumed: boolean;
	lock?: Lock;
	hasBegunMark?: boolean;
};

const openElsewhere = fail('open-elsewhere', 'That game is open in another window.');
const finishedElsewhere = fail('no-such-game', 'That game has been finished in another window.');

/** In line mode a board stays on the screen, so a longer break is an aid. This is long enough to change windows. */
const maxUnaidedBreak = 10_000;

export class DiskArchive implements Archive {
	readonly stored: StoredGames;
	private readonly restart: ShortRestart;
	private current?: OpenGame;
	/** A game that is locked for this window, and becomes the current one when it is first saved. */
	private claimed?: OpenGame;

	constructor(
		readonly folder: DataFolder,
		private readonly date: () => string,
	) {
		this.stored = new StoredGames(folder);
		this.restart = new ShortRestart(folder, this.stored.locks);
	}

	get home(): string {
		return this.folder.home;
	}

	get isReadOnly(): boolean {
		return this.folder.isReadOnly;
	}

	get isSaved(): boolean {
		return this.current?.autosave.currentPath !== undefined;
	}

	history(): HistoryEntry[] {
		return this.stored.history();
	}

	finished(): PastGame[] {
		const listed = this.stored.catalogue().filter(({state, files}) => state === 'finished' && files.length > 0);
		return listed
			.sort(inOrderOfNames)
			.reverse()
			.map((game, index) => {
				const {id, date, result} = game;
				return {id, number: index + 1, date, result, open: () => this.open(game)};
			});
	}

	*unfinished(): Generator<Unfinished> {
		const elsewhere: Unfinished[] = [];
		const currentId = originalIdOf(this.current?.id ?? '');
		for (const file of this.autosaves()) {
			const game = originalIdOf(file.id) === currentId ? undefined : this.describe(file);
			if (game?.isOpenElsewhere) elsewhere.push(game);
			else if (game) yield game;
		}
		yield* elsewhere;
	}

	lockNewGame(id: string): Result<void> {
		const lock = this.lockGame(id);
		if (!lock) return openElsewhere;
		const exists = this.stored.catalogue().some(game => originalIdOf(game.id) === id);
		if (exists) lock.release();
		else this.claimed = {...this.newOpenGame(id), lock};
		return exists ? fail('occupied', 'Another window has just begun that game. Ask for it again.') : ok(undefined);
	}

	/** Called after every command, before its result is shown. */
	saveUnfinished(match: Match): void {
		const current = this.switchTo(match.id);
		if (isOver(match)) return;
		if (!isInProgress(match)) {
			if (current.lock) this.closeCurrent();
			return;
		}
		current.lock ??= this.lockGame(match.id);
		current.autosave.write(match);
		const hasReveal = match.moves.some(({verb}) => !isSealing(verb));
		if (current.hasBegunMark || !countsFor(match, 'streak') || !hasReveal) return;
		this.stored.marks.begin(match);
		current.hasBegunMark = true;
	}

	record(played: Match, entry: HistoryEntry): Recorded {
		const current = this.switchTo(played.id);
		current.lock ??= this.lockGame(played.id);
		const games = this.stored.catalogue();
		const earlier = this.stored.history(games);
		// A merge or a sync tool may have brought another result of this game while it was open.
		const isSecondTry = earlier.some(({id = ''}) => originalIdOf(id) === originalIdOf(played.id));
		const match = isSecondTry ? withAid(played, 'retried') : played;
		const marks = this.stored.marks.leftBefore(entry, earlier);
		const result = {...entry, aids: [...match.aids], afterLeaving: marks.length > 0 || undefined};
		const {hasFile, hasLine} = this.write(
			latestFileName(match.id, entry.ended, this.folder.list('games')),
			match,
			result,
		);
		for (const {path} of hasLine ? marks : []) this.folder.remove(path);
		if (hasFile || hasLine) this.closeCurrent();
		else this.releaseGame();
		this.removeOutdatedAutosaves(games);
		return {stored: hasFile || hasLine ? result : undefined, earlier};
	}

	addImported(match: Match, entry: HistoryEntry): Result<void> {
		const {hasFile} = this.write(fileNameFor(match.id, entry.ended), match, entry);
		return hasFile ? ok(undefined) : this.folder.failure('The game could not be stored.');
	}

	/** A game is forgotten while a file of it is in `forgotten/`, so moving that back undoes it. */
	forget(ids: readonly string[]): Result<Forgotten> {
		const wanted = new Set(ids);
		const games = this.stored.catalogue().filter(({id, state}) => state === 'finished' && wanted.has(id));
		const files = games.flatMap(game => game.files).filter(({state}) => state === 'finished');
		const isDone = this.folder.tryWrite(() => {
			for (const {path} of files) this.folder.move(path, `forgotten/${basename(path)}`);
		});
		const ending = `${games[0]?.id}.match`;
		const pattern = files.every(({path}) => path.endsWith(ending)) ? `*${ending}` : `${files[0]?.sortKey}*`;
		return isDone ? ok({count: games.length, pattern}) : this.folder.failure('Not every game could be forgotten.');
	}

	markAsShortRestart(): void {
		const {current} = this;
		const path = current?.autosave.currentPath;
		// Any other resumed game was kept for a reason, or by an earlier release.
		if (current && path && (!current.isResumed || this.restart.is(current.id))) this.restart.replaceWith(path);
	}

	/** Releases the current game's lock, so that another window may resume it. */
	releaseGame(): void {
		this.current?.lock?.release();
		this.current = this.current && this.newOpenGame(this.current.id);
	}

	/** The file is synced first, and counts by itself. So a kill or a full disk before the line loses nothing. */
	private write(name: string, match: Match, entry: HistoryEntry): {hasFile: boolean; hasLine: boolean} {
		const hasFile = this.folder.tryWrite(() => this.folder.replace(`games/${name}`, encodeMatch(match)));
		return {hasFile, hasLine: countsFor(entry, 'history') && this.stored.historyFile.append(entry)};
	}

	/** Removes the autosave of a game that has ended, or was undone to before its start. */
	private closeCurrent(): void {
		if (this.current) this.stored.marks.end(this.current.id);
		this.current?.autosave.remove();
		this.releaseGame();
	}

	/** A kill, a merge or a sync tool can leave an autosave whose moves another file continues. */
	private removeOutdatedAutosaves(games: readonly Game[]): void {
		const copies = games.flatMap(({files}) => (files.length > 1 ? files.slice(1) : []));
		const outdated = copies.filter(file => !isFinished(file) && !file.content().fault && !this.isLocked(file.id));
		for (const {path} of outdated) this.folder.remove(path);
	}

	private lockGame(id: string): Lock | undefined {
		return this.stored.locks.take(originalIdOf(id));
	}

	private isLocked(id: string): boolean {
		return this.stored.locks.isTaken(originalIdOf(id));
	}

	private newOpenGame(id: string, formerPath?: string): OpenGame {
		const newPath = (): string => `unfinished/${latestFileName(id, this.date(), this.folder.list('unfinished'))}`;
		return {id, autosave: new Autosave(this.folder, newPath, formerPath), isResumed: formerPath !== undefined};
	}

	private switchTo(id: string): OpenGame {
		if (this.current?.id === id) return this.current;
		const leftPath = this.current?.autosave.currentPath;
		this.releaseGame();
		this.current = this.claimed?.id === id ? this.claimed : this.newOpenGame(id);
		this.claimed = undefined;
		this.markLeftGames(id, leftPath);
		return this.current;
	}

	/** Every begun game that no window has open was left for the new one, unless it was finished in another folder. */
	private markLeftGames(newId: string, leftPath?: string): void {
		const {marks} = this.stored;
		const justLeft = leftPath === undefined ? undefined : parseGameName(leftPath);
		for (const id of marks.begun()) {
			if (id === newId || this.isLocked(id)) continue;
			const autosave = id === justLeft?.id ? justLeft : this.autosaves().find(file => file.id === id);
			if (autosave) marks.leave(id, autosave.date || this.date());
			else marks.end(id);
		}
	}

	/** The best file of each unfinished game, the latest first. It needs no history, so a start does not wait for that. */
	private autosaves(): GameFile[] {
		const files = this.stored.files.list();
		const ids = new Set(files.filter(file => !isFinished(file)).map(({id}) => originalIdOf(id)));
		const related = files.filter(({id}) => ids.has(originalIdOf(id)) || wasBegunInVersion1(id));
		const best = groupCopies(related).map(([file]) => file);
		return best.filter(file => !isFinished(file)).sort((a, b) => byText(b.path, a.path));
	}

	private describe(file: GameFile): Unfinished | undefined {
		const isOpenElsewhere = this.isLocked(file.id);
		const outline = outlineOfFile(this.folder, file.path) ?? (isOpenElsewhere ? undefined : this.repairedOutline(file));
		return outline && {outline, date: file.date, isOpenElsewhere, take: () => this.take(file)};
	}

	private repairedOutline({id, path}: GameFile): Outline | undefined {
		const lock = this.lockGame(id);
		const match = lock && openGameFile(this.folder, path);
		lock?.release();
		return match?.ok && !isOver(match.value) ? outlineOf(match.value) : undefined;
	}

	private open({id, files, isSecondTry}: Game): Result<Match> {
		const opened = openGameFile(this.folder, files[0]?.path ?? '');
		return mapResult(opened, match => (isSecondTry ? withAid({...match, id}, 'retried') : {...match, id}));
	}

	private take(listed: GameFile): Result<Match> {
		const lock = this.lockGame(listed.id);
		if (!lock) return openElsewhere;
		// It may have been played on, under a later name, since it was listed.
		const tries = this.stored
			.catalogue()
			.filter(game => !isFinished(game) && originalIdOf(game.id) === originalIdOf(listed.id));
		const game = tries.find(({files}) => files[0]?.path === listed.path) ?? tries.at(-1);
		const file = game?.files[0];
		const match = game && file ? this.openToPlay(game, file) : finishedElsewhere;
		if (match.ok) this.claimed = {...this.newOpenGame(match.value.id, file?.path), lock};
		else lock.release();
		return match;
	}

	private openToPlay(game: Game, file: GameFile): Result<Match> {
		const savedAt = this.folder.read(file.path, path => statSync(path).mtimeMs) ?? 0;
		// A clock that has been set back must not hide a break.
		const breakLength = Math.abs(Date.now() - savedAt);
		const opened = this.open(game);
		if (!opened.ok || isOver(opened.value)) return opened.ok ? finishedElsewhere : opened;
		const wasRetried = isFromVersion1(file) && this.hasOtherTry(file, opened.value);
		const match = wasRetried ? withAid(opened.value, 'retried') : opened.value;
		const stoodInView = match.staysInView && hasBegun(match) && breakLength > maxUnaidedBreak;
		return ok(stoodInView ? withAid(match, 'paused') : match);
	}

	/** Version 1 left a game unmarked when its board was tried again. */
	private hasOtherTry({path}: GameFile, match: Match): boolean {
		if (!countsFor(match, 'record') || match.pendingSeed !== undefined) return false;
		const {layout} = outlineOf(match);
		return this.stored.catalogue().some(({files: [best]}) => best?.path !== path && best?.layout() === layout);
	}
}
