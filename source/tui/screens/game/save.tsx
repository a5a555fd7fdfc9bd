import type {ReactNode} from 'react';
import {list} from '../../../engine/text';
import {labelledParts} from '../../../formats/boards/save-code';
import {dialogWidth, ModalBorder, widestDialog} from '../../components/modal';
import {type PageContent, type PageLine, pageRows, pageScreen, paragraph} from '../page';
import type {Context, ScreenDefinition, ScreenProps} from '../screen';

/** `note` tells of a file that was written too. */
type SaveScreen = {readonly type: 'save'; readonly code: string; readonly note?: string; readonly top?: number};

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
	return labels.includes('size') ? order : `${order} On 8x8 the first two numbers load by themselves.`;
}

function saveLines({code, note}: SaveScreen, width: number, room: number): PageLine[] {
	const rows = codeLines(code, width);
	const advice = [note, 'Copy this code, and load it to go on. It was also offered to your clipboard.'];
	const below = paragraph(explanationOf(code, width), width).map((line): PageLine => ({...line, style: 'aside'}));
	const above = paragraph(advice.filter(Boolean).join(' '), width);
	if (above.length + rows.length + below.length + 2 <= room) return [...above, {}, ...rows, {}, ...below];
	if (above.length + rows.length + 2 <= room) return [...above, {}, ...rows, {}];
	if (rows.length <= room) return rows;
	const tooLong = 'The code is too long to show whole: use save FILE. It was also offered to your clipboard.';
	return [...paragraph(note ?? tooLong, width), {}, ...rows];
}

function contentOf(screen: SaveScreen, context: Context): Required<Omit<PageContent, 'reservedRows'>> {
	const {window} = context;
	const rows = labelledParts(screen.code).flatMap(([, digits]) => rowsOf(digits, widestDialog(window) - labelWidth));
	const width = Math.max(dialogWidth(window), ...rows.map(row => labelWidth + row.length));
	return {title: 'Save code', width, lines: saveLines(screen, width, pageRows(context))};
}

const page = pageScreen<SaveScreen>(contentOf);

/** The page is drawn inside the border, and scrolls there if the code is long. */
function Save({screen, context}: ScreenProps<SaveScreen>): ReactNode {
	const {title, width, lines} = contentOf(screen, context);
	const rows = Math.min(lines.length, pageRows(context));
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
	...page,
	textToCopy: ({code}) => code,
	isModal: true,
	Component: Save,
};
