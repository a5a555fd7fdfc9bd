import {modalWidth} from '../../components/modal';
import {type PageLine, pageScreen, paragraph} from '../page';
import type {ScreenDefinition} from '../screen';

// The page that `save` opens on the analysis board, with the position as rows to copy.

type RowsScreen = {readonly type: 'rows'; readonly rows: string; readonly top?: number};

const page = pageScreen<RowsScreen>(({rows}, {window}) => {
	const width = modalWidth(window);
	const lines = rows.split('\n').map((text): PageLine => ({text, style: 'code'}));
	const fits = lines.every(({text = ''}) => text.length <= width);
	const advice = `${fits ? 'Copy these rows' : 'The rows are too wide to show'}: analyse and solve read them. They were offered to your clipboard, and save FILE writes them.`;
	return {title: 'The position', lines: [...paragraph(advice, width), {}, ...(fits ? lines : [])]};
});

export const rows: ScreenDefinition<RowsScreen> = {...page, textToCopy: screen => screen.rows};
