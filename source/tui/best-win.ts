import {kindKey} from '../engine/kind';
import type {Rival} from '../match/rival';
import type {Host} from '../session/host';
import {bestWinAsChallenge} from '../session/past/best-game';
import {findActivity} from '../session/session';
import type {Context} from './screens/screen';

/** Caches the best win of the current game's kind, since finding it reads the whole history. */
export class BestWinCache {
	private key?: string;
	private best?: Rival;
	private isStale = false;

	constructor(private readonly host: Host) {}

	/** Returns the win that the second bar shows. Only `clock = pace` asks for one. */
	bestFor({session, settings}: Context): Rival | undefined {
		const game = findActivity(session, 'game');
		if (!game || game.match.rival || settings.clock !== 'pace') return undefined;
		const isChanging = game.ending?.ranking.type === 'record' || findActivity(session, 'forget') !== undefined;
		const key = kindKey(game.match.kind);
		// A best that has just been beaten stays in view until the next game.
		if (key !== this.key || (this.isStale && !isChanging))
			this.best = bestWinAsChallenge(game.match.kind, this.host)?.rival;
		this.key = key;
		this.isStale = isChanging;
		return this.best;
	}
}
