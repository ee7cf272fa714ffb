import type { Ruleset } from '../campaign/ruleset.js';
import { SETTINGS_TABLE } from '../campaign/schema/tables.js';
import { headersToFill, type TableSpec } from '../tables/schema.js';
import { list } from '../tables/words.js';
import { DrawnSheet, HEADER_COLOUR, PHONE_WIDTH } from './drawn-sheet.js';

export function startHereSheet({ name, about, tables, turnSteps }: Ruleset): DrawnSheet {
  const steps = [
    ...(turnSteps ?? [
      `Players type their moves on the Orders sheet (${list(headersToFill(tables.orders))}). Everyone with this file can see them.`,
      'The organiser clicks Marchwarden > Run Orders. The games to play appear on the Battles sheet, and This Turn shows each player their own.',
      'Play each game, type its result into its row, and click Marchwarden > Resolve Battle. You see the ruling before anything changes.',
    ]),
    'Click Marchwarden > End Turn. If games are still owed, it offers to postpone them, to be played in any later turn.',
  ];
  const ruleSheets = [
    SETTINGS_TABLE,
    ...Object.values<TableSpec>(tables).filter(({ houseRules, late }) => houseRules && !late),
  ].map(({ sheet }) => sheet);
  const optional = Object.values<TableSpec>(tables).flatMap((spec) => (spec.optional ? [spec.sheet] : []));
  const sections: [string, ...string[]][] = [
    ['Each turn', ...steps.map((step, i) => `${i + 1}. ${step}`)],
    [
      'On a phone',
      'Phones have no Marchwarden menu. Type the result on the Battles sheet, and tick Resolve in its row. A question or the ruling appears under Question: pick from Answer. The last answer is Apply. You must be signed in to Google.',
      'If the organiser has sent you a link to your own page, give your orders and report your games there instead.',
      'This Turn fits a phone: it has your games and questions, what you hold, and whether you have given orders.',
      'Every question that waits is also on the Answers sheet, where each player can answer their own.',
    ],
    [
      'If something is wrong',
      'Undo Last Action takes back one action at a time, and Check Campaign lists every problem with its cell. Cancel Battle clears a game that will never be played.',
      'To mend a wrong score, retype it in the finished battle’s row, then click Marchwarden > Check and Correct > Correct Result.',
    ],
    [
      'The end',
      'Last turn and Value to win, on the Campaign sheet, say when the campaign ends. With both blank, it goes on. Standings shows each side’s way to winning. End Turn names the winner, and Turn Report then tells the campaign’s story.',
    ],
    [
      'Your own rules',
      'Marchwarden > House Rules > Write House Rules builds rules from lists, and has recipes to start from. How This Campaign Is Played, beside it, is a page for your players.',
    ],
    [
      'Good to know',
      'Columns with a dark header are yours to fill in; grey ones are kept by Marchwarden. Each header has a note.',
      'You may sort rows and add columns of your own. Use Marchwarden > Players and Names > Rename to change a name.',
      `The Log and Answers sheets appear when they are first needed. If you want ${list(optional, 'or')} and have no such sheet, use Marchwarden > Set Up > Add a Sheet.`,
      `This campaign plays ${name}. ${about} Its settings are on the ${list(ruleSheets)} ${ruleSheets.length > 1 ? 'sheets' : 'sheet'}.`,
    ],
  ];
  const lines = sections.flatMap(([heading, ...paragraphs]) => ['', { heading }, ...paragraphs]);
  const picture = new DrawnSheet('Start here', 2 + lines.length, [PHONE_WIDTH]);
  lines.forEach((line, i) => {
    if (typeof line === 'string') picture.put(3 + i, 1, line);
    else {
      picture.put(3 + i, 1, line.heading, HEADER_COLOUR);
      picture.headings.push({ row: 3 + i, column: 1, rows: 1, columns: 1 });
    }
  });
  picture.fontSize = 11;
  picture.wrapped = { row: 2, column: 1, rows: 1 + lines.length, columns: 1 };
  return picture;
}
