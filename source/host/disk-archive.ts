import {appendFileSync, constants, readFileSync, rmSync} from 'node:fs';
import {fail, ok, type Result} from '../engine/result';
import {decodeText} from '../engine/text';
import {continuation, encodeMatch, readMatch} from '../formats/match-file';
import type {HistoryEntry} from '../match/history';
import {isInProgress, isOver, type Match} from '../match/match';
import type {Archive, Recorded, Unfinished} from '../session/host';
import {type DataFolder, stamp} from './data-folder';
import {codeOf} from './files';
import {appendToHistory, readHistory} from './history-file';

/** A file's name ends in the process that plays it. */
function isPlayedElsewhere(name: string): boolean {
	const pid = Number(/(\d+)\.match$/.exec(name)?.[1]);
	try {
		return pid > 0 && pid !== process.pid && process.kill(pid, 0);
	} catch {
		return false;
	}
}

/** The autosave of the match in hand. `written` is what the file holds, and is unset when that is in doubt. */
type Autosave = {readonly serial: number; readonly name: string; written?: Match; replaces?: string};

export class DiskArchive implements Archive {
	private autosave?: Autosave;
	private taken?: string;

	constructor(readonly folder: DataFolder) {}

	get isSaved(): boolean {
		return this.autosave?.written !== undefined;
	}

	history(): HistoryEntry[] {
		return readHistory(this.folder).entries;
	}

	finished(): (() => Result<Match>)[] {
		return this.folder.list('games').map(name => () => this.open(name));
	}

	*unfinished(): Generator<Unfinished> {
		const names = this.folder.list('unfinished').filter(name => name !== this.autosave?.name);
		for (const name of names.toSorted((a, b) => Number(isPlayedElsewhere(a)) - Number(isPlayedElsewhere(b)))) {
			const match = this.open(name);
			const take = (): void => {
				this.taken = name;
			};
			if (match.ok && !isOver(match.value)) yield {match: match.value, take};
		}
	}

	record(match: Match, entry: HistoryEntry): Recorded {
		const isFiled = this.folder.write(() => this.folder.replace(`games/${stamp()}.match`, encodeMatch(match)));
		const recorded = appendToHistory(this.folder, entry);
		if (isFiled || recorded.isRecorded) this.discard();
		return recorded;
	}

	/** Called after every command, before its result is shown. */
	keep(match: Match, serial: number): void {
		if (this.autosave?.serial !== serial) {
			this.autosave = {serial, name: `unfinished/${stamp()}.match`, replaces: this.taken};
			this.taken = undefined;
		}
		const {autosave} = this;
		if (autosave.written && !isOver(match) && !isInProgress(match)) this.discard();
		if (!isInProgress(match)) return;
		const more = autosave.written && continuation(autosave.written, match);
		const done = this.folder.write(() => {
			if (more === undefined || !this.append(autosave.name, more))
				this.folder.replace(autosave.name, encodeMatch(match), false);
			if (autosave.replaces) rmSync(this.folder.path(autosave.replaces), {force: true});
			autosave.replaces = undefined;
		});
		autosave.written = done ? match : undefined;
	}

	/** False where the file is gone: another window has resumed it, and this one needs a copy of its own again. */
	private append(name: string, text: string): boolean {
		try {
			// Node takes open(2)'s flags as a number here too, though its types do not say so.
			const flag = (constants.O_WRONLY | constants.O_APPEND) as unknown as string;
			appendFileSync(this.folder.path(name), text, {flag});
			return true;
		} catch (error) {
			if (codeOf(error) === 'ENOENT') return false;
			throw error;
		}
	}

	discard(): void {
		for (const name of [this.autosave?.name, this.autosave?.replaces]) {
			if (name) this.folder.write(() => rmSync(this.folder.path(name), {force: true}));
		}
		this.autosave = undefined;
	}

	private open(name: string): Result<Match> {
		const {folder} = this;
		const bytes = folder.read(name, path => readFileSync(path));
		if (!bytes) return fail('file', `Cannot read ${name}.`);
		const text = decodeText(bytes);
		// A last line without its line break may be half a move: C1 for C12.
		const whole = text.replace(/(?<=\n)\d[^\n]*$/, 'cut');
		const {match, fault} = readMatch(whole);
		if (fault?.cause === 'newer')
			folder.notice('A stored game comes from a newer version of Minesweeper, and is left alone.');
		else if (fault)
			folder.setAside(name, () => (match ? folder.replace(name, encodeMatch(match)) : rmSync(folder.path(name))));
		return match ? ok(match) : fail('malformed', `That game cannot be read. ${fault?.message}`);
	}
}
