// Each of Ink's text libraries builds an Intl.Segmenter at start-up and runs every frame through it.
// The build hands them this one, which needs the real thing only for text that a player typed.

const oneUnitEach = /^[\0-\f\x0E-\u02FF\u2010-\u2027\u2190-\u25FF]*$/;
let real: Intl.Segmenter | undefined;

export class LazySegmenter {
	segment(text: string): Iterable<{segment: string; index: number}> {
		if (oneUnitEach.test(text)) return text.split('').map((segment, index) => ({segment, index}));
		real ??= new globalThis.Intl.Segmenter();
		return real.segment(text);
	}
}

export {LazySegmenter as 'Intl.Segmenter'};
