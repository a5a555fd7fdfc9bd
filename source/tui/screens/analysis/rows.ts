import {modalWidth} from '../../components/modal';
import type {Field} from '../../input/field';
import {type PageLine, pageScreen, paragraph} from '../page';
import {withPrompt} from '../page-prompt';
import type {ScreenDefinition} from '../screen';
import {nothingTyped} from '../typing';

// The page that `save` opens on the analysis board, with the position as rows to copy.

type RowsScreen = {readonly type: 'rows'; readonly rows: string; readonly top?: number; readonly field?: Field};

const page = pageScreen<RowsScreen>((screen, {window}) => {
	const width = modalWidth(window);
	const lines = screen.rows.split('\n').map((text): PageLine => ({text, style: 'code'}));
	const fits = lines.every(({text = ''}) => text.length <= width);
	const advice = `${fits ? 'Copy these rows' : 'The rows are too wide to show'}: analyse and solve read them. They were offered to your clipboard, and save FILE writes them.`;
	return {
		title: 'The position',
		reservedRows: nothingTyped(screen) ? 0 : 1,
		lines: [...paragraph(advice, width), {}, ...(fits ? lines : [])],
	};
});

export const rows: ScreenDefinition<RowsScreen> = {...withPrompt(page), textToCopy: screen => screen.rows};
