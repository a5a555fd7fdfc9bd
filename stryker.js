// Runs Stryker, which `premutate` fetches into .stryker/ so that no player has to install it. See docs/testing.md.
import {existsSync, mkdtempSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, relative} from 'node:path';
import {Stryker} from './.stryker/node_modules/@stryker-mutator/core/dist/src/index.js';

const lowestScore = 90;

const judged = [
	'source/match/counts.ts',
	'source/match/stats/history.ts',
	'source/match/stats/records.ts',
	'source/match/stats/stats.ts',
	'source/match/stats/trend.ts',
	'source/coach/review/judge.ts',
	'source/coach/pace/clicks.ts',
	'source/coach/pace/split.ts',
	'source/coach/progress/pace-trend.ts',
	'source/coach/progress/skills.ts',
	'source/coach/progress/study.ts',
	'source/session/past/studying.ts',
	'source/session/learning/drill-choice.ts',
	'source/session/learning/drill-set.ts',
	'source/coach/course/sets.ts',
	'source/coach/course/course-progress.ts',
	'source/coach/course/learner.ts',
	'source/session/game/ending.ts',
	'source/host/store/catalogue.ts',
	'source/host/store/game-names.ts',
	'source/host/store/interleave.ts',
	'source/host/store/note-rules.ts',
	'source/host/store/same-game.ts',
];

const named = process.argv.slice(2).map(path => relative('.', path));
const files = named.length > 0 ? named : judged;
const missing = files.find(path => !existsSync(path));
if (missing !== undefined) {
	console.error(`There is no file "${missing}".`);
	process.exit(2);
}

const mutants = await new Stryker({
	mutate: files,
	testRunner: 'vitest',
	plugins: ['./.stryker/node_modules/@stryker-mutator/vitest-runner/dist/src/index.js'],
	vitest: {configFile: 'stryker.vitest.config.js'},
	// The mutants go into a copy outside the project, so an interrupted run changes no source and leaves no second tests.
	tempDirName: mkdtempSync(join(tmpdir(), 'minesweeper-mutants-')),
	ignorePatterns: ['/.stryker', '/dist', '/docs', '/test/fixtures'],
	cleanTempDir: 'always',
	concurrency: 2,
	warnings: {slow: false},
	reporters: ['clear-text', 'progress'],
	clearTextReporter: {logTests: false, reportTests: false},
}).runMutationTest();

// Stryker's own threshold is for all files together, where a strong one would hide a weak one.
for (const file of files) {
	const own = mutants.filter(({fileName}) => relative(file, fileName) === '');
	const killed = own.filter(({status}) => status === 'Killed' || status === 'Timeout');
	if (own.length > 0 && 100 * killed.length >= lowestScore * own.length) continue;
	console.error(`${file}: ${killed.length} of ${own.length} mutants killed, and ${lowestScore}% must be.`);
	process.exitCode = 1;
}
