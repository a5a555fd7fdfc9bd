import {basename} from 'node:path';
import * as v from 'valibot';
import {type Notes, type NoteType, noteSchemas, notesVersion} from '../../coach/progress/notes';
import {decodeText} from '../../engine/text';
import type {Notebook} from '../../session/host';
import {removeFile} from '../files';
import {type DataFolder, randomId} from './data-folder';
import {Locks} from './locks';
import {mergeOptional, noteMergers} from './note-rules';

const schemas: {[Type in NoteType]: v.GenericSchema<unknown, Notes[Type]>} = noteSchemas;
const versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({version: v.number()}));

const lockWaitMs = 500;

const fileOf = (type: NoteType, key: string): string => `coach/${key ? `${type}s/${key}` : type}.json`;

/** Stores each note as a JSON file, which is replaced whole. A note that cannot be written stays in memory. */
export class DiskNotebook implements Notebook {
	private readonly unsaved: {[Type in NoteType]: Map<string, Notes[Type] | undefined>} = {
		insight: new Map(),
		mistake: new Map(),
		drills: new Map(),
		lessons: new Map(),
		course: new Map(),
	};

	constructor(private readonly folder: DataFolder) {}

	read<Type extends NoteType>(type: Type, key = ''): Notes[Type] | undefined {
		if (this.unsaved[type].has(key)) return this.unsaved[type].get(key);
		const note = this.load(type, key);
		return note === 'newer' ? undefined : note;
	}

	keys(type: NoteType): string[] {
		const stored = this.folder.namesIn(`coach/${type}s`).flatMap(name => /^([\w~-]+)\.json$/.exec(name)?.[1] ?? []);
		return [...new Set([...stored, ...this.unsaved[type].keys()])].sort().reverse();
	}

	update<Type extends NoteType>(type: Type, key: string, change: (old?: Notes[Type]) => Notes[Type] | undefined): void {
		// An insight can be recomputed, so it needs neither a lock nor an fsync.
		const isDurable = type !== 'insight';
		const lock = isDurable ? new Locks(this.folder).take('coach', {waitMs: lockWaitMs}) : undefined;
		const copies = this.conflictCopies(type, key);
		const old = this.load(type, key);
		const note = change(this.unsaved[type].get(key) ?? (old === 'newer' ? undefined : old));
		const name = fileOf(type, key);
		const fsync = isDurable ? 'all' : 'none';
		const store = (): void => {
			if (note) this.folder.replace(name, `${JSON.stringify({version: notesVersion, ...note})}\n`, {fsync});
			else removeFile(this.folder.path(name));
			for (const copy of copies) this.folder.move(copy, `replaced/${randomId()}-${basename(copy)}`);
		};
		if (old !== 'newer' && this.folder.tryWrite(store)) this.unsaved[type].delete(key);
		else this.unsaved[type].set(key, note);
		lock?.release();
	}

	/** Finds a sync tool's conflict copies of a note without a key, such as `lessons (conflicted copy).json`. */
	private conflictCopies(type: NoteType, key: string): string[] {
		const paths = key ? [] : this.folder.namesIn('coach').map(name => `coach/${name}`);
		return paths.filter(
			path => path.startsWith(`coach/${type}`) && path.endsWith('.json') && path !== fileOf(type, key),
		);
	}

	private load<Type extends NoteType>(type: Type, key: string): Notes[Type] | 'newer' | undefined {
		let merged: Notes[Type] | undefined;
		for (const name of [fileOf(type, key), ...this.conflictCopies(type, key)]) {
			const note = this.loadFile(type, name);
			if (note === 'newer') return note;
			merged = mergeOptional<Notes[Type]>(noteMergers[type], merged, note);
		}
		return merged;
	}

	private loadFile<Type extends NoteType>(type: Type, name: string): Notes[Type] | 'newer' | undefined {
		const bytes = this.folder.bytesOf(name);
		if (!bytes) return undefined;
		const json = v.safeParse(versioned, decodeText(bytes));
		if (json.success && json.output.version > notesVersion) {
			this.folder.notice("Some of the coach's notes come from a newer version of Minesweeper, and are left alone.");
			return 'newer';
		}
		const note = v.safeParse(schemas[type], json.output);
		if (note.success) return note.output;
		this.folder.quarantine(name, () => removeFile(this.folder.path(name)));
		return undefined;
	}
}
