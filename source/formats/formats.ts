import type {Game} from '../engine/game';
import {andThen, type Failure, fail, mapResult, type Result} from '../engine/result';
import {decodeText, normaliseText} from '../engine/text';
import type {Match} from '../match/match';
import {link} from './boards/link';
import {mbf} from './boards/mbf';
import {tathamGameId, tathamSave} from './boards/mines-id';
import {checkPlayable, codeWords, saveCode} from './boards/save-code';
import {challengeCode} from './challenge';
import {avf} from './desktop/avf';
import {evf} from './desktop/evf';
import {evfs, gamesOfSitting} from './desktop/evfs';
import {hasExtension} from './desktop/recording';
import {rmv} from './desktop/rmv';
import {type Format, type Position, positionOf, reconcileMineCount, type Source} from './format';
import {matchFile} from './match-file';
import {jsonPosition} from './positions/json-position';
import {minePosition} from './positions/mine-position';
import {typedPosition} from './positions/typed-position';

/** Makes a format that is recognised only to be refused by name, with none of the file's bytes in the message. */
function refused(name: string, recognise: Format['recognise']): Format {
	const message = `It is ${name}, which is not read. Replays can be .avf, .evf, .rmv, or this game's own.`;
	return {name, holds: 'recording', recognise, read: () => fail('wrong-format', message)};
}

const mvfSignature = [0x11, 0x4d];

const mvf = refused('an .mvf replay of Minesweeper Clone', source => {
	const isSigned = mvfSignature.every((byte, index) => source.bytes?.[index] === byte);
	return isSigned || hasExtension(source, '.mvf') ? 'perhaps' : undefined;
});

const rawvf = refused('a .rawvf replay', source => {
	if (/^RawVF_Version/i.test(normaliseText(source.text.slice(0, 40)))) return 'surely';
	return hasExtension(source, '.rawvf') ? 'perhaps' : undefined;
});

const unknownBinary = refused('a file of an unknown kind', ({text, bytes}) => {
	const start = text.slice(0, 200);
	const strangeCount = start.replace(/[ -~\t\r\n]/g, '').length;
	return bytes && (start.includes('\0') || strangeCount > start.length / 4) ? 'perhaps' : undefined;
});

/** Every command tells formats apart by this table. Among equals, the earlier row wins. */
const formats: readonly Format[] = [
	matchFile,
	rmv,
	evfs,
	avf,
	evf,
	rawvf,
	jsonPosition,
	minePosition,
	mbf,
	tathamSave,
	link,
	tathamGameId,
	challengeCode,
	mvf,
	unknownBinary,
	typedPosition,
	saveCode,
];

export function formatOf(source: Source): Format {
	const sure = formats.find(format => format.recognise(source) === 'surely');
	return sure ?? formats.find(format => format.recognise(source) === 'perhaps') ?? saveCode;
}

export const sourceOfFile = (bytes: Uint8Array, path: string): Source => ({text: decodeText(bytes), bytes, path});

const commandFor = {
	board: 'load',
	recording: 'replay',
	position: 'analyse or solve',
	sitting: 'import',
	challenge: 'race',
};
const isEmptyFile = ({bytes, text}: Source): boolean => bytes !== undefined && normaliseText(text) === '';
const emptyFile = fail('empty', 'The file is empty.');

const otherCommand = ({name, holds}: Format): Failure =>
	fail('wrong-format', `It is ${name}: use ${commandFor[holds]}.`);

/** For a recorded game, it returns the board at the start. */
export function readBoard(source: Source): Result<Game> {
	if (isEmptyFile(source)) return emptyFile;
	const format = formatOf(source);
	if (format.holds === 'recording') return mapResult(format.read(source), ({initial}) => initial);
	return format.holds === 'board' ? andThen(format.read(source), checkPlayable) : otherCommand(format);
}

export function readRecording(source: Source): Result<Match> {
	if (isEmptyFile(source)) return emptyFile;
	const format = formatOf(source);
	if (format.holds === 'recording') return format.read(source);
	const isOther = format.holds === 'sitting' || format.recognise(source) === 'surely';
	return isOther ? otherCommand(format) : matchFile.read(source);
}

/** Returns the games of an .evfs file, or undefined for any other. The file may be long, so it is not decoded whole. */
export function readSitting(bytes: Uint8Array, path: string): Iterable<Result<Match>> | undefined {
	const likeness = evfs.recognise({text: '', bytes, path});
	const isSitting =
		likeness === 'surely' || (likeness && formatOf(sourceOfFile(bytes.subarray(0, 1000), path)) === evfs);
	return isSitting ? gamesOfSitting(bytes) : undefined;
}

export function readPosition(source: Source): Result<Position> {
	const format = formatOf(source);
	if (format.holds === 'position') return format.read(source);
	return andThen(readBoard(source), game =>
		mapResult(reconcileMineCount(source, game.mineCount, 'code'), mineCount => ({...positionOf(game), mineCount})),
	);
}

export function isOtherGamesBoard(text: string): boolean {
	const format = formatOf({text});
	return format === challengeCode || (format.holds === 'board' && format !== saveCode);
}

/** Tells a pasted code from a command. In a game, `a1 b2` is no code but two cells. */
export function looksLikeBoard(text: string, inGame: boolean): boolean {
	if (isOtherGamesBoard(text) || /^save\s+code/i.test(text)) return true;
	const words = codeWords(text);
	const hex = words.filter(word => /^(0x)?[\da-f]+$/i.test(word));
	if (hex.some(word => word.length >= 8)) return true;
	return !inGame && hex.length >= 2 && words.length <= 5;
}
