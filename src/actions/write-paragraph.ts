// The organiser's own words at the top of a turn's report.

import * as v from 'valibot';
import { canRecord, readRecord, writeRecord } from '../history/record/records.js';
import { paragraphKey } from '../history/record/turns.js';
import { refuseOutright } from '../tables/problem.js';
import { tidyLines } from '../tables/spelling.js';
import { defineAction, TEXT, wholeBetween } from './core/action.js';

export const writeParagraph = defineAction({
  name: 'write-paragraph',
  title: 'Write Paragraph',
  help: 'Give a turn’s report a paragraph of your own',
  /** `was` is the paragraph that its sender began from. */
  args: { turn: wholeBetween(0, Infinity), text: TEXT, was: v.optional(TEXT) },
  who: 'organiser',
  logged: 'note',
  instant: true,
  hasScreen: true,
  offers: () => [],
  run({ campaign }, { turn, text, was }) {
    const [key, words] = [paragraphKey(turn), tidyLines(text)];
    if (turn > campaign.turn) refuseOutright(`It is only turn ${campaign.turn}, so turn ${turn} has no report yet.`);
    if (!canRecord(campaign))
      refuseOutright('The headers of Turn Records have been changed. Put them back, or rename that tab.');
    const stored = readRecord<string>(campaign, key) ?? '';
    if (was !== undefined && was !== stored && words !== stored)
      refuseOutright('Someone else has changed this paragraph. Copy your words, and open the report again.');
    campaign.referee.because(`The paragraph for turn ${turn} is ${words ? 'saved' : 'removed'}.`, () =>
      writeRecord(campaign, key, words || undefined),
    );
  },
});
