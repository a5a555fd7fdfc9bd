import {Box} from 'ink';
import type {ReactNode} from 'react';
import {progressOf} from '../../engine/game';
import {type Match, outcomeOf} from '../../match/match';
import {LinesAt} from '../components/line';
import {type Message, withBanners} from '../components/message';
import {Panel} from '../components/panel';
import type {Context} from '../screens/screen';
import {Board} from './board';
import type {Scene} from './cell-look';
import type {Layout} from './layout';
import {legendOf} from './legend';
import {headerLine, progressLine} from './status-lines';
import {placeBoard, type Viewport} from './viewport';

type BoardPageProps = Pick<Scene, 'marks' | 'odds' | 'pressed'> & {
	context: Context;
	match: Match;
	viewport: Viewport;
	message?: Message;
	prompt?: ReactNode;
	/** Stands in the place of the kind, for a board that has no clock. */
	heading?: string;
	/** A word that stands in the place of the cells. */
	cover?: string;
};

type UnderBoardProps = {scene: Scene; layout: Layout; columns: number};

/** Where the legend has no row of its own, it takes the place of the progress bar, and the figure stays. */
function UnderBoard({scene, layout: {progress, legendRow}, columns}: UnderBoardProps): ReactNode {
	const figure = legendRow === undefined ? `   ${progressOf(scene.game)}` : '';
	const legend = legendOf(scene, columns - 2 - figure.length);
	const x = Math.floor((columns - legend.width - figure.length) / 2);
	const showsBar = legendRow !== undefined || !legend.text;
	return (
		<>
			{showsBar && <LinesAt {...progress} lines={[progressLine(scene.game, scene.theme, progress.columns)]} />}
			{legend.text && <LinesAt x={x} y={legendRow ?? progress.y} lines={[legend.text + figure]} />}
		</>
	);
}

function Cover({word, layout: {origin, shown, cell}}: {word: string; layout: Layout}): ReactNode {
	const x = origin.x + Math.floor((shown.width * cell.columns - word.length) / 2);
	return <LinesAt x={x} y={origin.y + Math.floor((shown.height * cell.rows) / 2)} lines={[word]} />;
}

export function BoardPage({
	context,
	match,
	viewport,
	message,
	prompt,
	cover,
	heading,
	...overlays
}: BoardPageProps): ReactNode {
	const {theme, window} = context;
	const {game} = match;
	const {layout, scroll} = placeBoard(viewport, game, context);
	const {header, panel, cell} = layout;
	const scene = {...overlays, game, status: outcomeOf(match), cursor: viewport.cursor, theme, cell};
	return (
		<>
			<LinesAt {...header} lines={[headerLine(match, theme, header.columns, heading)]} />
			{cover ? <Cover word={cover} layout={layout} /> : <Board scene={scene} layout={layout} scroll={scroll} />}
			<UnderBoard scene={scene} layout={layout} columns={window.columns} />
			<Panel {...panel} {...withBanners(message, context)} rows={panel.rows - (prompt ? 1 : 0)} theme={theme} />
			<Box flexGrow={1} />
			{prompt}
		</>
	);
}
