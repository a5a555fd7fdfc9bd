import type {HistoryEntry} from '../../match/stats/history';
import {catalogueOf, type Game, historyOf} from './catalogue';
import type {DataFolder} from './data-folder';
import {GameFiles} from './game-files';
import {HistoryFile} from './history-file';
import {Locks} from './locks';
import type {FileContent} from './same-game';
import {StreakMarks, withLeftMarks} from './streak-marks';

/** The parts of a data folder that hold games, and the catalogue that they make. */
export class StoredGames {
	readonly locks: Locks;
	readonly files: GameFiles;
	readonly historyFile: HistoryFile;
	readonly marks: StreakMarks;
	private cached?: {readonly paths: string; readonly histories: readonly unknown[]; readonly games: readonly Game[]};

	constructor(
		readonly folder: DataFolder,
		contents?: Map<string, FileContent>,
	) {
		this.locks = new Locks(folder);
		this.files = new GameFiles(folder, contents);
		this.historyFile = new HistoryFile(folder, this.locks);
		this.marks = new StreakMarks(folder);
	}

	/** The folder is listed each time, since another window or a sync tool may have changed it. */
	catalogue(): readonly Game[] {
		const files = this.files.list();
		const histories = this.historyFile.readAll().map(({entries}) => entries);
		const paths = files.map(({path}) => path).join();
		const before = this.cached;
		const hasSameLines = histories.every((lines, index) => lines === before?.histories[index]);
		if (before?.paths === paths && before.histories.length === histories.length && hasSameLines) return before.games;
		const games = catalogueOf(files, histories);
		this.files.saveCache();
		this.cached = {paths, histories, games};
		return games;
	}

	history(games = this.catalogue()): HistoryEntry[] {
		return withLeftMarks(historyOf(games), this.marks.left());
	}
}
