import type {ReactNode} from 'react';
import {list} from '../../../engine/text';
import {labelledParts} from '../../../formats/boards/save-code';
import {dialogWidth, ModalBorder, widestDialog} from '../../components/modal';
import type {Field} from '../../input/field';
import {type PageContent, type PageLine, pageRows, pageScreen, paragraph} from '../page';
import {withPrompt} from '../page-prompt';
import type {Context, ScreenDefinition, ScreenProps} from '../screen';
import {nothingTyped} from '../typing';

/** `note` tells of a file that was written too. */
type SaveScreen = {
	readonly type: 'save';
	readonly code: string;
	readonly isChallenge?: boolean;
	readonly note?: string;
	readonly top?: number;
	readonly field?: Field;
};

const labelWidth = 'opened '.length;

/** Cuts a number into rows of about equal length. */
function rowsOf(digits: string, width: number): string[] {
	const count = Math.ceil(digits.length / width);
	const length = Math.ceil(digits.length / count);
	return Array.from({length: count}, (_, row) => digits.slice(row * length, (row + 1) * length));
}

/** A code that would break has a label for each of its parts. */
function codeLines(code: string, width: number): PageLine[] {
	if (code.length <= width) return [{text: code, style: 'code'}];
	return labelledParts(code).flatMap(([label, digits]) =>
		rowsOf(digits, width - labelWidth).map((text, row): PageLine => {
			return {label: (row === 0 ? label : '').padEnd(labelWidth), text, style: 'code'};
		}),
	);
}

const unopenedWarning = 'No cell is open yet, so the first reveal after loading may hit a mine.';
const isUnopened = (code: string): boolean =>
	labelledParts(code).some(([label, digits]) => label === 'opened' && /^0+$/.test(digits));

function explanationOf(code: string, width: number): string {
	if (code.length > width) return 'Copy all of its lines, with their labels.';
	const names = {
		size: 'the size',
		rules: 'the rules',
		mines: 'the mines',
		opened: 'the open cells',
		seals: 'the seals',
	};
	const labels = labelledParts(code).map(([label]) => label);
	const inOrder = Object.entries(names).flatMap(([label, name]) => (labels.some(has => has === label) ? name : []));
	const order = `In order: ${list(inOrder)}.`;
	const hasThirdNumberOn8x8 = labels.includes('seals') && !labels.includes('size');
	return hasThirdNumberOn8x8 ? `${order} On 8x8 the first two numbers load by themselves.` : order;
}

function saveLines({code, note}: SaveScreen, width: number, room: number): PageLine[] {
	const rows = codeLines(code, width);
	const howToUse = 'Copy this code, and load it to go on. It was also offered to your clipboard.';
	const advice = [note, howToUse, isUnopened(code) && unopenedWarning];
	const below = paragraph(explanationOf(code, width), width).map((line): PageLine => ({...line, style: 'aside'}));
	const above = paragraph(advice.filter(Boolean).join(' '), width);
	if (above.length + rows.length + below.length + 2 <= room) return [...above, {}, ...rows, {}, ...below];
	if (above.length + rows.length + 2 <= room) return [...above, {}, ...rows, {}];
	if (rows.length <= room) return rows;
	const tooLong = 'The code is too long to show whole: use save FILE. It was also offered to your clipboard.';
	return [...paragraph(note ?? tooLong, width), {}, ...rows];
}

const challengeAdvice = 'Send this to a friend, who pastes it into the game. It was also offered to your clipboard.';

function challengeLines(code: string, width: number, room: number): PageLine[] {
	const rows = rowsOf(code, width).map((text): PageLine => ({text, style: 'code'}));
	const above = paragraph(challengeAdvice, width);
	return above.length + rows.length + 2 <= room ? [...above, {}, ...rows, {}] : rows;
}

function contentOf(screen: SaveScreen, context: Context): Required<PageContent> {
	const {window} = context;
	const reservedRows = nothingTyped(screen) ? 0 : 1;
	const room = pageRows(context) - reservedRows;
	if (screen.isChallenge) {
		const width = Math.max(dialogWidth(window), rowsOf(screen.code, widestDialog(window))[0]?.length ?? 0);
		return {title: 'Challenge', width, reservedRows, lines: challengeLines(screen.code, width, room)};
	}
	const rows = labelledParts(screen.code).flatMap(([, digits]) => rowsOf(digits, widestDialog(window) - labelWidth));
	const width = Math.max(dialogWidth(window), ...rows.map(row => labelWidth + row.length));
	return {title: 'Save code', width, reservedRows, lines: saveLines(screen, width, room)};
}

const page = pageScreen<SaveScreen>(contentOf);

/** The page is drawn inside the border, and scrolls there if the code is long. */
function Save({screen, context}: ScreenProps<SaveScreen>): ReactNode {
	const {title, width, lines, reservedRows} = contentOf(screen, context);
	const rows = Math.min(lines.length, pageRows(context) - reservedRows);
	const top = Math.min(screen.top ?? 0, lines.length - rows);
	const isCode = (row: number): boolean => lines[top + row]?.style === 'code';
	return (
		<>
			<ModalBorder title={title} text={{columns: width, rows}} isOpenRow={isCode} context={context} />
			<page.Component screen={screen} context={context} />
		</>
	);
}

export const save: ScreenDefinition<SaveScreen> = {
	...withPrompt({...page, Component: Save}),
	textToCopy: ({code}) => code,
	isModal: true,
};
