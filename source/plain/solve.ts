import {bestReveal, certainHint, type Hint} from '../coach/hint/hint';
import {stepLines} from '../coach/proof/step-sentences';
import {estimateCaveat, reportOn} from '../coach/review/position-report';
import {cellName, type Grid} from '../engine/grid';
import {andThen, fail, mapResult, ok, type Result} from '../engine/result';
import {inputLimit, normaliseText} from '../engine/text';
import type {Position} from '../formats/format';
import {formatOf, readPosition, sourceOfFile} from '../formats/formats';
import {cluesFromJson, jsonPosition} from '../formats/positions/json-position';
import {type Analysis, analyse} from '../solver/odds/odds';
import {analysisLines} from './analysis-lines';
import type {BoardStyle} from './board-text';
import {hintJson} from './coach-json';
import {type ExitResult, readLines, type Streams} from './streams';

// The `solve` subcommand, which prints the safe cells, the mines and the best move of a position.

/** `analysisStyle` is set when `analyse` reads its standard input, and its answer is printed instead. */
export type SolveOptions = {mines?: number; json?: boolean; hint?: boolean; path?: string; analysisStyle?: BoardStyle};

/** `hint` is the easiest certain move, if it was asked for and there is one. */
type Solution = {analysis: Analysis; wantsHint?: boolean; hint?: Hint};

function movesOf(analysis: Analysis): {safe: string[]; mines: string[]; best: string | null; why?: string} {
	const name = (cell: number): string => cellName(analysis.clues, cell);
	const best = bestReveal(analysis);
	const [safe, mines] = [analysis.provenSafe.map(name), analysis.provenMines.map(name)];
	return {safe, mines, best: best ? name(best.cell) : null, why: best?.text};
}

function asJson({analysis, wantsHint, hint}: Solution): string {
	const {safe, mines, best} = movesOf(analysis);
	// JSON writes an open cell's NaN as null.
	const fields = {safe, mines, best, exact: analysis.exact, odds: [...analysis.chances]};
	return JSON.stringify(wantsHint ? {...fields, hint: hintJson(analysis.clues, hint)} : fields);
}

function hintLines(grid: Grid, hint: Hint | undefined): string[] {
	if (!hint?.proof) return ['Hint: no move is certain.'];
	return [`Hint: ${hint.text}`, `Pattern: ${hint.proof.pattern}`, ...stepLines(grid, hint.proof)];
}

function asText({analysis, wantsHint, hint}: Solution): string {
	const {safe, mines, best, why = 'Every safe cell is open.'} = movesOf(analysis);
	return [
		`Safe: ${safe.join(' ') || 'none'}`,
		`Mines: ${mines.join(' ') || 'none'}`,
		`Best: ${best ?? 'none'}`,
		why,
		...(analysis.exact ? [] : [estimateCaveat(analysis.clues)]),
		...(wantsHint ? hintLines(analysis.clues, hint) : []),
	].join('\n');
}

function solutionText(position: Position, options: SolveOptions): Result<string> {
	const {analysisStyle} = options;
	if (analysisStyle) return ok(analysisLines(position, reportOn(position, 0), analysisStyle).join('\n'));
	const wantsHint = options.hint || position.wantsHint;
	return mapResult(analyse(position), analysis => {
		const hint = wantsHint ? certainHint(analysis, position.seals, 0) : undefined;
		return (options.json ? asJson : asText)({analysis, wantsHint, hint});
	});
}

async function printSolution(position: Result<Position>, options: SolveOptions, streams: Streams): ExitResult {
	const text = andThen(position, seen => solutionText(seen, options));
	if (text.ok) await streams.write(`${text.value}\n`);
	else if (options.json) await streams.write(`${JSON.stringify({error: text.message})}\n`);
	return text.ok ? ok(undefined) : text;
}

const tooLarge = fail('too-large', 'The input is larger than the limit of 1 MiB.');
const emptyInput = fail('empty', 'There is nothing to solve: give a save code, a board or JSON Lines.');

/** JSON Lines are answered as they come. Anything else is one position, and is read to its end. */
export async function solve(options: SolveOptions, streams: Streams): ExitResult {
	const {mines, path} = options;
	const inJsonIf = (isJson = false): SolveOptions => (isJson ? {...options, json: true} : options);
	const chunks: Uint8Array[] = [];
	const lines: string[] = [];
	let size = 0;
	/**
	 * Whether the input is JSON Lines. The first line that looks like JSON decides, since the check reads all input so
	 * far.
	 */
	let isJsonLines: boolean | undefined;

	// A replay may hold what looks like a line of JSON.
	const isRecording = (): boolean => formatOf(sourceOfFile(Buffer.concat(chunks), path ?? '')).holds === 'recording';

	// The raw bytes are kept too, since a binary format needs them.
	async function* keepingBytes(): AsyncGenerator<Uint8Array> {
		for await (const chunk of streams.input) {
			if (!isJsonLines) chunks.push(chunk);
			yield chunk;
		}
	}

	for await (const line of readLines(keepingBytes())) {
		if (!line.ok) return printSolution(line, inJsonIf(isJsonLines), streams);
		const text = normaliseText(line.value);
		if (text || line.value.includes('\t')) lines.push(line.value);
		const looksLikeJson = /^\{[ -~]/.test(text) && !text.includes('\0');
		// A brace by itself opens one position, written over several lines.
		if (looksLikeJson) isJsonLines ??= normaliseText(lines[0] ?? '') !== '{' && !isRecording();
		if (isJsonLines) {
			for (const asked of lines.splice(0).filter(normaliseText))
				await printSolution(cluesFromJson(asked), inJsonIf(true), streams);
			continue;
		}
		size += line.value.length + 1;
		if (size > inputLimit) return printSolution(tooLarge, options, streams);
	}
	if (isJsonLines) return ok(undefined);

	const mayLackCount = options.analysisStyle !== undefined;
	const source = {text: lines.join('\n'), bytes: Buffer.concat(chunks), path, mineCount: mines, mayLackCount};
	const isJsonObject = jsonPosition.recognise(source) !== undefined && normaliseText(source.text).startsWith('{');
	return printSolution(normaliseText(source.text) ? readPosition(source) : emptyInput, inJsonIf(isJsonObject), streams);
}
