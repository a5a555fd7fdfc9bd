import type {Notes, NoteType} from '../coach/progress/notes';
import type {Match} from '../match/match';
import type {Archive, Host, Notebook} from '../session/host';

type NoteChange<Type extends NoteType> = (old?: Notes[Type]) => Notes[Type] | undefined;

/** A write that has not been made yet. The other fields say what it is about. */
export type PendingWrite = {
	run(): void;
	readonly gameId?: string;
	readonly note?: {readonly type: NoteType; readonly key: string; readonly change: unknown};
};

/**
 * Wraps a host, and queues the writes that cannot be undone: the coach's notes and the switch to another game. The full
 * screen needs that because it undoes key presses that turn out to be a typed line, like the `s` of `save`. The
 * autosave of the current game is written at once, since it can be rewritten.
 */
export class DeferredWrites {
	readonly host: Host;
	/** Undefined while writes go straight to the disk. Setting it to an earlier value drops the writes since then. */
	pending?: readonly PendingWrite[];
	private savedGameId?: string;

	constructor(real: Host) {
		this.host = {...real, archive: this.archiveOver(real.archive), notebook: this.notebookOver(real.notebook)};
	}

	defer(): void {
		this.pending ??= [];
	}

	flush(): void {
		const writes = this.pending ?? [];
		this.pending = undefined;
		for (const write of writes) write.run();
	}

	private write(write: PendingWrite): void {
		if (this.pending) this.pending = [...this.pending, write];
		else write.run();
	}

	private autosave(archive: Archive, match: Match): void {
		const run = (): void => {
			archive.saveUnfinished(match);
			this.savedGameId = match.id;
		};
		// The clock saves a game every second, and only the latest save matters.
		if (this.pending?.at(-1)?.gameId === match.id) this.pending = this.pending.slice(0, -1);
		if (match.id === this.savedGameId) run();
		else this.write({run, gameId: match.id});
	}

	private archiveOver(archive: Archive): Archive {
		return {
			home: archive.home,
			isReadOnly: archive.isReadOnly,
			unfinished: () => archive.unfinished(),
			lockNewGame: id => archive.lockNewGame(id),
			finished: () => archive.finished(),
			history: () => archive.history(),
			forget: ids => archive.forget(ids),
			saveUnfinished: match => this.autosave(archive, match),
			markAsShortRestart: () => this.write({run: () => archive.markAsShortRestart()}),
			// A result is final, and so is all that led to it.
			record: (match, entry) => {
				this.flush();
				return archive.record(match, entry);
			},
		};
	}

	private notebookOver(notebook: Notebook): Notebook {
		return {
			keys: type => notebook.keys(type),
			read: <Type extends NoteType>(type: Type, key = ''): Notes[Type] | undefined => {
				const writes = (this.pending ?? []).filter(({note}) => note?.type === type && note.key === key);
				const changes = writes.map(({note}) => note?.change as NoteChange<Type>);
				return changes.reduce((note, change) => change(note), notebook.read(type, key));
			},
			update: (type, key, change) => {
				this.write({run: () => notebook.update(type, key, change), note: {type, key, change}});
			},
		};
	}
}
