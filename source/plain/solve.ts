import {bestReveal} from '../coach/hint';
import {cellName} from '../engine/grid';
import {andThen, fail, ok, type Result} from '../engine/result';
import {inputLimit, tidy} from '../engine/text';
import {readPosition} from '../formats/formats';
import {cluesFromJson, jsonPosition} from '../formats/json-position';
import type {Clues} from '../solver/clues';
import {type Analysis, analyse} from '../solver/odds';
import {readLines, type Streams} from './streams';

export type SolveOptions = {mines?: number; json?: boolean; path?: string};

type Solution = {safe: string[]; mines: string[]; best: string | null; why?: string};

function solutionOf(analysis: Analysis): Solution {
	const name = (cell: number): string => cellName(analysis.clues, cell);
	const best = bestReveal(analysis);
	return {
		safe: analysis.provenSafe.map(name),
		mines: analysis.provenMines.map(name),
		best: best ? name(best.cell) : null,
		why: best?.text,
	};
}

function asJson(analysis: Result<Analysis>): string {
	if (!analysis.ok) return JSON.stringify({error: analysis.message});
	const {safe, mines, best} = solutionOf(analysis.value);
	// JSON writes an open cell's NaN as null.
	return JSON.stringify({safe, mines, best, exact: analysis.value.exact, odds: [...analysis.value.chances]});
}

function asText(analysis: Analysis): string {
	const {safe, mines, best, why = 'Every safe cell is open.'} = solutionOf(analysis);
	return [
		`Safe: ${safe.join(' ') || 'none'}`,
		`Mines: ${mines.join(' ') || 'none'}`,
		`Best: ${best ?? 'none'}`,
		why,
		...(analysis.exact ? [] : ['The position is too large to count exactly, so more may be provable.']),
	].join('\n');
}

async function answer(clues: Result<Clues>, json: boolean, streams: Streams): Promise<Result<void>> {
	const analysis = andThen(clues, analyse);
	if (json) await streams.write(`${asJson(analysis)}\n`);
	else if (analysis.ok) await streams.write(`${asText(analysis.value)}\n`);
	return analysis.ok ? ok(undefined) : analysis;
}

const tooLarge = fail('too-large', 'The input is larger than the limit of 1 MiB.');
const nothing = fail('empty', 'There is nothing to solve: give a save code, a board or JSON Lines.');

/** JSON Lines are answered as they come. Anything else is one position, and is read to its end. */
export async function solve({mines, json = false, path}: SolveOptions, streams: Streams): Promise<Result<void>> {
	const chunks: Uint8Array[] = [];
	const lines: string[] = [];
	let size = 0;
	let isConversation = false;

	// A binary format needs the bytes as they came.
	async function* keepingBytes(): AsyncGenerator<Uint8Array> {
		for await (const chunk of streams.input) {
			if (!isConversation) chunks.push(chunk);
			yield chunk;
		}
	}

	for await (const line of readLines(keepingBytes())) {
		if (!line.ok) return answer(line, json || isConversation, streams);
		const text = tidy(line.value);
		if (text || line.value.includes('\t')) lines.push(line.value);
		// A brace by itself opens one position, written over several lines.
		isConversation ||= /^\{[ -~]/.test(text) && tidy(lines[0] ?? '') !== '{' && !text.includes('\0');
		if (isConversation) {
			for (const asked of lines.splice(0).filter(tidy)) await answer(cluesFromJson(asked), true, streams);
			continue;
		}
		size += line.value.length + 1;
		if (size > inputLimit) return answer(tooLarge, json, streams);
	}
	if (isConversation) return ok(undefined);

	const source = {text: lines.join('\n'), bytes: Buffer.concat(chunks), path, mineCount: mines};
	const isJsonObject = jsonPosition.recognise(source) !== undefined && tidy(source.text).startsWith('{');
	return answer(tidy(source.text) ? readPosition(source) : nothing, json || isJsonObject, streams);
}
