import {existsSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {Readable} from 'node:stream';
import {fewestClicks} from '../coach/pace/fewest-clicks';
import {filteredByBoard} from '../coach/progress/progress';
import {studyGames} from '../coach/progress/study';
import {reviewOf} from '../coach/review/judge';
import {chooseKind} from '../engine/kind';
import {fail, ok} from '../engine/result';
import {printableJson, quote} from '../engine/text';
import {challengeLine} from '../formats/challenge';
import {looksLikeBoard} from '../formats/formats';
import {displayOf} from '../host/display';
import {openStream} from '../host/files';
import {filesToImport} from '../host/import-files';
import {inlineRunner, type JobRunner, threadRunner} from '../host/jobs/job-runner';
import {freshSeed, type RealHost, realHost} from '../host/real-host';
import {bot, generate} from '../plain/batch';
import {drawnStyle, spokenStyle} from '../plain/board-text';
import {reviewJson} from '../plain/coach-json';
import {csvOf, factsOf} from '../plain/game-table';
import {importGames} from '../plain/import';
import {forgetGames} from '../plain/line-mode';
import {statsLines} from '../plain/past-lines';
import {solve} from '../plain/solve';
import {type ExitResult, print, standardStreams} from '../plain/streams';
import {challengeCodeOf} from '../session/game/race';
import {exportStored} from '../session/game/save';
import {parseGameQuery, parseStatsBoard} from '../session/past/game-query';
import {findGames} from '../session/past/game-search';
import {findRecording} from '../session/past/recordings';
import {latestAmong, noGamesOn, progressNow, saveStudies, toStudyForStats} from '../session/past/studying';
import {pathOf} from '../session/player-files';
import type {Options} from './options';

// The subcommands that start no game. This file is loaded only when one of them runs.

const readOnlyHost = (): RealHost => realHost(true);
const writableHost = (): RealHost => realHost(false);

/** Starts a thread for each core. A single chunk runs inline, which is quicker than starting a thread. */
function runnersFor(chunks: number): JobRunner[] {
	const threads = Math.min(chunks, availableParallelism());
	return threads > 1 ? Array.from({length: threads}, () => threadRunner()) : [inlineRunner];
}

async function runBatch(run: typeof generate, options: Options, count: number): ExitResult {
	const kind = chooseKind(options);
	if (!kind.ok) return kind;
	return run({kind: kind.value, seed: options.seed ?? freshSeed(), count, json: options.json}, standardStreams());
}

export const runGenerate = (options: Options): ExitResult => runBatch(generate, options, options.count ?? 1);

export const runBot = (options: Options): ExitResult =>
	runBatch((batch, streams) => bot(batch, streams, runnersFor), options, options.games ?? 100);

const pathNamedBy = (word: string): string => (existsSync(word) ? word : pathOf(word));

export const runAnalyse = (options: Options): ExitResult =>
	solve({...options, analysisStyle: options.brief ? spokenStyle : drawnStyle}, standardStreams());

export async function runSolve(options: Options, argument: string, words: readonly string[]): ExitResult {
	const path = pathNamedBy(argument);
	if (!path || path === '-') return solve(options, standardStreams());
	const isCode = !existsSync(path) && looksLikeBoard(argument, false);
	if (isCode) return solve(options, standardStreams(Readable.from([Buffer.from(argument)])));
	if (words[1] !== undefined) return fail('usage', `${quote(words[1])} is one word too many.`);
	const input = openStream(path);
	return input.ok ? solve({...options, path}, standardStreams(input.value)) : input;
}

export async function runStats({json, brief}: Options, argument: string): ExitResult {
	const board = parseStatsBoard(argument);
	if (!board.ok) return board;
	const askedFor = board.value;
	const host = writableHost();
	const finished = host.archive.finished();
	const unstudied = toStudyForStats(latestAmong(finished), host);
	saveStudies(unstudied, studyGames(unstudied), host);
	const stats = progressNow(finished, host, askedFor);
	const notices = host.archive.folder.takeNotices();
	if (json) return print([printableJson(filteredByBoard(stats, askedFor))], notices);
	if (askedFor && stats.board === null) return print([noGamesOn(askedFor).message], notices);
	return print(statsLines(stats, {...displayOf(process.env), isSpoken: brief}, askedFor), notices);
}

export async function runGames({json, csv}: Options, argument: string): ExitResult {
	const query = parseGameQuery(argument);
	if (!query.ok) return query;
	if (json && csv) return fail('usage', '--csv does not go with --json.');
	if (query.value.page) return fail('usage', `${json ? '--json' : '--csv'} lists all the games, and takes no page.`);
	const {archive} = readOnlyHost();
	const games = Array.from(findGames(archive, query.value), factsOf);
	return print([json ? printableJson(games) : csvOf(games)], archive.folder.takeNotices());
}

export async function runReview(_: Options, argument: string): ExitResult {
	const host = readOnlyHost();
	const match = findRecording(argument, host);
	if (!match.ok) return match;
	const json = reviewJson(match.value, reviewOf(match.value), fewestClicks(match.value.game));
	return print([printableJson(json)], host.archive.folder.takeNotices());
}

export async function runChallenge(_: Options, argument: string): ExitResult {
	const host = readOnlyHost();
	const code = challengeCodeOf(argument, host);
	return code.ok ? print([challengeLine(code.value)], host.archive.folder.takeNotices()) : code;
}

export async function runExport(_: Options, __: string, [number = '', path]: readonly string[]): ExitResult {
	if (!path || !/^\d+$/.test(number)) return fail('usage', 'Name a game and a file, as in export 1 game.match.');
	const host = readOnlyHost();
	const message = exportStored(number, path, host);
	return message.ok ? print([message.value], host.archive.folder.takeNotices()) : message;
}

export const runForget = (_: Options, argument: string): ExitResult =>
	forgetGames(argument, writableHost(), standardStreams(), !process.stdin.isTTY);

export async function runImport(_: Options, __: string, words: readonly string[]): ExitResult {
	if (words.length === 0) return fail('usage', 'Name the replays or their folders, as in minesweeper import replays.');
	const paths = filesToImport(words.map(pathNamedBy));
	const failures = await importGames(paths, writableHost(), standardStreams());
	if (failures > 0) process.exitCode = 2;
	return ok(undefined);
}
