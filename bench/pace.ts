import {execFileSync} from 'node:child_process';
import {symlinkSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {fewestClicks} from '../source/coach/pace/fewest-clicks';
import {allHidden, greedyZini} from '../source/coach/pace/greedy-zini';
import {reviewOf} from '../source/coach/review/judge';
import {sumOf} from '../source/engine/collections';
import {deal} from '../source/engine/deal';
import {statusOf} from '../source/engine/game';
import {defaultKind, presets} from '../source/engine/kind';
import {advance, type Match} from '../source/match/match';
import {fastWin} from '../test/support/fast-games';
import {fileOf} from '../test/support/match-file';
import {evfFile, playOf} from '../test/support/replay-files';
import {scratchFolder} from '../test/support/scratch';
import {cleanEnv, cli} from '../test/support/terminal';
import {wonMatch} from './coach';
import {median, ms, race, report, timed, times} from './report';

const expert = {...defaultKind, ...presets.expert};

function fewest(): void {
	const boards = Array.from({length: 200}, (_, n) => {
		const game = deal(expert, `fewest ${n}`);
		const start = performance.now();
		const clicks = fewestClicks(game);
		const time = performance.now() - start;
		const moves = clicks.map(click => ({...click, at: 0}));
		const wins = statusOf(advance(allHidden(game), moves)) === 'won';
		return {time, wins, clicks: clicks.length, greedy: greedyZini(game).clicks};
	});
	const failed = boards.filter(({wins, clicks, greedy}) => !wins || clicks > greedy).length;
	const saved = 100 - (100 * sumOf(boards, ({clicks}) => clicks)) / sumOf(boards, ({greedy}) => greedy);
	const figures = `${saved.toFixed(2)}% fewer; ${failed} took more, or did not win`;
	report('fewest clicks on 200 expert boards against greedy ZiNi', figures, '>= 3%; none', saved >= 3 && failed === 0);
	const time = median(boards.map(board => board.time));
	report('the time for one of those', `median ${ms(time)}`, '<= 50 ms', time <= 50);
}

/** The last release whose review did not split the time. */
const lastWithoutPace = 'a1315b5';

/** Builds it from the repository, with today's libraries. */
function buildBaseline(): string {
	const folder = scratchFolder();
	const archive = join(folder, 'release.tar');
	execFileSync('git', ['archive', '--output', archive, lastWithoutPace]);
	execFileSync('tar', ['-xf', archive], {cwd: folder});
	symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
	execFileSync(process.execPath, ['build.js'], {cwd: folder});
	return folder;
}

const running =
	(program: string, ...args: string[]) =>
	(): number => {
		const env = cleanEnv();
		return timed(() => execFileSync(process.execPath, [program, ...args], {env, input: ''}));
	};

function reportAgainst(measure: string, [before, now]: readonly [number, number], most: number): void {
	report(measure, `${times(now / before)} (${ms(now)})`, `<= ${most} x`, now <= most * before);
}

const reviewing =
	(matches: readonly Match[], review = reviewOf) =>
	(): number =>
		timed(() => matches.map(match => review(match))) / matches.length;

async function againstBaseline(): Promise<void> {
	// BASELINE names a built copy of that release, where there is no git or its libraries no longer fit.
	const baseline = process.env.BASELINE ?? buildBaseline();
	const oldCli = join(baseline, 'dist/cli.js');
	const old: {reviewOf: typeof reviewOf} = await import(pathToFileURL(join(baseline, 'source/coach/judge.ts')).href);
	const games = Array.from({length: 20}, (_, n) => fastWin(`review ${n}`, 'expert'));
	const alone = await race(9, [reviewing(games, old.reviewOf), reviewing(games)]);
	reportAgainst(`review of an expert win against ${lastWithoutPace}`, alone, 1.5);

	const file = fileOf(fastWin('review', 'expert'));
	const printed = await race(11, [running(oldCli, 'review', file), running(cli, 'review', file)]);
	reportAgainst('the same as a command', printed, 1.5);

	const folder = scratchFolder();
	// Each copy of a game takes a different time, so that none is skipped.
	for (const [delay, match] of Array.from({length: 50}, () => games)
		.flat()
		.entries()) {
		writeFileSync(join(folder, `${delay}.evf`), evfFile(playOf(match, delay)));
	}
	const imports = await race(3, [running(oldCli, 'import', folder), running(cli, 'import', folder)]);
	reportAgainst(`import of 1,000 expert wins against ${lastWithoutPace}`, imports, 1.2);
}

async function tenTimesTheMoves(): Promise<void> {
	const winsOn = (size: object): Match[] =>
		Array.from({length: 5}, (_, n) => wonMatch({...expert, ...size}, `long ${n}`));
	const [short, long] = [winsOn({}), winsOn({width: 96, height: 50, mines: 990})];
	const movesIn = (matches: Match[]): number => Math.round(sumOf(matches, ({moves}) => moves.length) / matches.length);
	const measure = `review of ${movesIn(long)} moves on ten expert boards' area, against ${movesIn(short)} on one`;
	reportAgainst(measure, await race(5, [reviewing(short), reviewing(long)]), 15);
}

export const paceBenchmarks = {fewest, pace: againstBaseline, 'long-pace': tenTimesTheMoves};
