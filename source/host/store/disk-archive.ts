import {statSync} from 'node:fs';
import type {Kind} from '../../engine/kind';
import {isSealing} from '../../engine/play';
import {fail, ok, type Result} from '../../engine/result';
import {outlineOf} from '../../formats/match-outline';
import {countsFor} from '../../match/counts';
import {dailyId} from '../../match/daily';
import {hasBegun, isInProgress, isOver, type Match, type Outline, withAid} from '../../match/match';
import type {HistoryEntry} from '../../match/stats/history';
import type {Archive, Recorded, Stored, Unfinished} from '../../session/host';
import {Autosave} from './autosave';
import type {DataFolder} from './data-folder';
import {dateOf, idOf, isFromVersion1, latestFileName, openGameFile, outlineOfFile, StoredGame} from './game-files';
import {GameIndex} from './game-index';
import {type Lock, Locks} from './locks';
import {FolderMerge, type Merged, type OnProgress} from './merge/merge-folder';
import {Results} from './results';
import {ShortRestart} from './short-restart';
import {fewestListed, Shortlist} from './shortlist';
import {StreakMarks} from './streak-marks';

/** The game that this window has, or is about to have. It is locked once it has a file. */
type Held = {
	readonly id: string;
	readonly autosave: Autosave;
	readonly isResumed: boolean;
	lock?: Lock;
	hasMark?: boolean;
};

const openElsewhere = fail('open-elsewhere', 'That game is open in another window.');
const gone = fail('no-such-game', 'That game has been finished in another window.');

/** Long enough to change windows. */
const longestAbsenceInView = 10_000;

const isDaily = (name: string): boolean => name.includes(`_${dailyId('')}`);

export class DiskArchive implements Archive {
	private readonly locks: Locks;
	private readonly marks: StreakMarks;
	private readonly results: Results;
	private readonly autosaves: Shortlist;
	private readonly restart: ShortRestart;
	private inHand?: Held;
	private claimed?: Held;

	constructor(
		readonly folder: DataFolder,
		private readonly date: () => string,
	) {
		this.locks = new Locks(folder);
		this.marks = new StreakMarks(folder);
		this.autosaves = new Shortlist(folder, this.locks, 'unfinished', isDaily);
		this.results = new Results(folder, this.locks, this.marks, this.autosaves);
		this.restart = new ShortRestart(folder, this.locks, this.autosaves);
	}

	get isSaved(): boolean {
		return this.inHand?.autosave.isUpToDate ?? false;
	}

	history(): HistoryEntry[] {
		return this.results.history();
	}

	wasLeft(kind: Kind): boolean {
		return this.marks.wasLeft(kind);
	}

	finished(): Stored[] {
		this.results.completeAll();
		return this.folder.list('games').map(name => new StoredGame(this.folder, name));
	}

	indexOfFinished(): GameIndex {
		return new GameIndex(this.folder, this.history());
	}

	*unfinished(): Generator<Unfinished> {
		const elsewhere: Unfinished[] = [];
		this.results.completeAll();
		for (const name of this.autosaves.all()) {
			const game = this.isInHand(name) ? undefined : this.describe(name);
			if (game?.isOpenElsewhere) elsewhere.push(game);
			else if (game) yield game;
		}
		yield* elsewhere;
	}

	unfinishedDaily(date: string): Unfinished | undefined {
		const names = this.latestAndDailies();
		const dayStart = `unfinished/${date.replaceAll('-', '')}`;
		const isThatDaily = (name: string): boolean => name >= dayStart && outlineOfFile(this.folder, name)?.daily === date;
		// Only names from version 2 on tell a daily, so the latest of the day's files are opened too.
		const found =
			names.find(name => name.endsWith(`_${dailyId(date)}.match`)) ?? names.slice(0, fewestListed).find(isThatDaily);
		return found === undefined ? undefined : this.describe(found);
	}

	claim(id: string): Result<void> {
		const lock = this.locks.take(id);
		if (!lock) return openElsewhere;
		const exists = this.results.has(id) || this.latestAndDailies().some(name => name.endsWith(`_${id}.match`));
		if (exists) lock.release();
		else this.claimed = {...this.hold(id), lock};
		return exists ? fail('occupied', 'Another window has just begun that game. Ask for it again.') : ok(undefined);
	}

	record(match: Match, entry: HistoryEntry): Recorded {
		const held = this.takeInHand(match.id);
		held.lock ??= this.locks.take(match.id);
		const recorded = this.results.record(match, entry, [...held.autosave.names, ...this.autosaves.names()]);
		this.letGo();
		return recorded;
	}

	/** Whether it was new. */
	addImported(match: Match, ended: string): Result<boolean> {
		const lock = this.locks.take(match.id);
		const isNew = lock !== undefined && !this.results.has(match.id);
		const isStored = !isNew || this.results.addImported(match, ended);
		lock?.release();
		return isStored ? ok(isNew) : fail('file', this.folder.takeNotices().join(' ') || 'The history cannot be written.');
	}

	merge(source: DataFolder, onProgress: OnProgress): Result<Merged> {
		this.results.completeAll();
		const home = {folder: this.folder, locks: this.locks, history: this.results.file};
		const merged = new FolderMerge(home, source, onProgress).run();
		this.results.games.discard();
		this.autosaves.discard();
		return merged;
	}

	get home(): string {
		return this.folder.home;
	}

	get isReadOnly(): boolean {
		return this.folder.isReadOnly;
	}

	forget(ids: readonly string[]): Result<number> {
		return this.results.forget(ids);
	}

	leaveAsShortRestart(): void {
		const held = this.inHand;
		const name = held?.autosave.currentName;
		// Any other resumed game was kept for a reason, or by an earlier release.
		if (held && name && (!held.isResumed || this.restart.is(held.id))) this.restart.replaceWith(name);
	}

	/** Called after every command, before its result is shown. */
	keep(match: Match): void {
		const held = this.takeInHand(match.id);
		if (isOver(match)) return;
		if (!isInProgress(match)) {
			if (held.lock) this.discard();
			return;
		}
		held.lock ??= this.locks.take(match.id);
		held.autosave.write(match);
		if (held.hasMark || !countsFor(match, 'streak') || match.moves.every(({verb}) => isSealing(verb))) return;
		this.marks.begin(match);
		held.hasMark = true;
	}

	/** Removes the autosave of a game that never really began. */
	private discard(): void {
		this.inHand?.autosave.remove();
		this.letGo();
	}

	/** From here on, another window may have the game. */
	letGo(): void {
		this.inHand?.lock?.release();
		this.inHand = this.inHand && this.hold(this.inHand.id);
	}

	private hold(id: string, formerName?: string): Held {
		const newName = (): string => `unfinished/${latestFileName(id, this.date(), this.autosaves.names())}`;
		const autosave = new Autosave(this.folder, this.autosaves, newName, formerName);
		return {id, autosave, isResumed: formerName !== undefined};
	}

	private takeInHand(id: string): Held {
		if (this.inHand?.id === id) return this.inHand;
		this.letGo();
		this.inHand = this.claimed?.id === id ? this.claimed : this.hold(id);
		this.claimed = undefined;
		this.results.completeAll();
		this.results.readAhead();
		this.marks.sweep(other => other === id || this.locks.isTaken(other));
		return this.inHand;
	}

	private isInHand(name: string): boolean {
		const id = this.inHand?.id;
		return name.endsWith(`_${id}.match`) || (this.folder.isReadOnly && idOf(name) === id);
	}

	private latestAndDailies(): string[] {
		this.results.completeAll();
		return this.autosaves.names().filter(name => !this.isInHand(name));
	}

	private describe(name: string): Unfinished | undefined {
		const isOpenElsewhere = this.locks.isTaken(idOf(name));
		const outline = outlineOfFile(this.folder, name) ?? (isOpenElsewhere ? undefined : this.examine(name));
		return outline && {outline, date: dateOf(name), isOpenElsewhere, take: () => this.take(name)};
	}

	/** For a file that was damaged or edited. */
	private examine(name: string): Outline | undefined {
		const lock = this.locks.take(idOf(name));
		const match = lock && openGameFile(this.folder, name);
		lock?.release();
		return match?.ok && !isOver(match.value) ? outlineOf(match.value) : undefined;
	}

	private take(listedName: string): Result<Match> {
		const id = idOf(listedName);
		const lock = this.locks.take(id);
		if (!lock) return openElsewhere;
		// It may have been played on, under a later name, since it was listed.
		const isWhereItWas = this.folder.has(listedName);
		const name = isWhereItWas ? listedName : this.folder.list('unfinished').find(other => idOf(other) === id);
		const match = name === undefined ? gone : this.openToPlay(name);
		if (match.ok) this.claimed = {...this.hold(id, name), lock};
		else lock.release();
		return match;
	}

	private openToPlay(name: string): Result<Match> {
		if (this.results.has(idOf(name))) {
			this.folder.write(() => this.autosaves.remove([name]));
			return gone;
		}
		const leftAt = this.folder.read(name, path => statSync(path).mtimeMs) ?? 0;
		// A clock that has been set back must not hide an absence.
		const absence = Math.abs(Date.now() - leftAt);
		const opened = openGameFile(this.folder, name);
		if (!opened.ok || isOver(opened.value)) return opened.ok ? gone : opened;
		const wasRetried = isFromVersion1(name) && this.hasOtherCopy(name, opened.value);
		const match = wasRetried ? withAid(opened.value, 'retried') : opened.value;
		const stoodInView = match.staysInView && hasBegun(match) && absence > longestAbsenceInView;
		return ok(stoodInView ? withAid(match, 'paused') : match);
	}

	/** Version 1 left a game unmarked when its board was tried again. */
	private hasOtherCopy(name: string, match: Match): boolean {
		if (!countsFor(match, 'record') || match.pendingSeed !== undefined) return false;
		const {layout} = outlineOf(match);
		const others = [...this.folder.list('unfinished'), ...this.folder.list('games')].filter(other => other !== name);
		return others.some(other => outlineOfFile(this.folder, other)?.layout === layout);
	}
}
