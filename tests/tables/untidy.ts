import { SETTINGS_TABLE } from '../../src/campaign/schema/tables.js';
import { RULESETS } from '../../src/rules/rulesets.js';

const SPELLINGS = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => ` ${text}  `,
  (text) => `${text.replaceAll(' ', '\u00a0')}\u00a0`,
  (text) => text.replaceAll(' ', '  '),
  (text) => text.replaceAll("'", '’'),
  (text) => text.normalize('NFD'),
];
const NUMBERS = [
  (number) => number,
  String,
  (number) => number.toLocaleString('en'),
  (number) => number.toLocaleString('en').replaceAll(',', ' '),
  (number) => `${number} pts`,
];
/** Settings that are told as the club spells them. */
const OWN_WORDS = ['Name', 'Currency'];
const OWN_COLUMN = "Club's notes";

/**
 * The same campaign as people might keep it. `random` gives numbers from 0 up to 1. `layouts` has each sheet's tab,
 * and its clean headers in their new places.
 */
export function untidy(workbook, rulesetName, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const respell = (text) => pick(SPELLINGS)(pick(SPELLINGS)(text));
  const retype = (cell, column) => {
    const type = column?.kind.input.type;
    if (type === 'tick') return cell ? pick([true, 'x', 'Y', 'TRUE']) : pick(['', false]);
    if (cell === '') return cell;
    if (type === 'number') return pick(NUMBERS)(cell);
    if (type === 'names')
      return cell
        .split('; ')
        .map(respell)
        .join(pick([';', ' ; ', '\n', ', ', ';\n']));
    return type === 'name' || type === 'option' ? respell(cell) : cell;
  };

  const [messy, layouts] = [{ Sheet1: [['Pizza rota'], ['Red']] }, {}];
  const { tables } = RULESETS.find(({ name }) => name === rulesetName);
  for (const { sheet, columns } of [SETTINGS_TABLE, ...Object.values(tables).filter(({ sheet }) => workbook[sheet])]) {
    const [clean, ...rows] = workbook[sheet];
    const headers = [...pick([[], ['']]), ...shuffled([...clean, OWN_COLUMN])];
    const specs = headers.map((header) => Object.values(columns).find((column) => column.header === header));
    const spare = () => specs.map((column) => (column?.kind.input.type === 'tick' ? false : ''));
    const line = (cells) =>
      headers.map((header, i) => {
        if (!specs[i]) return header && pick(['', 'ask Sam', 7]);
        const cell = cells[clean.indexOf(header)] ?? '';
        return sheet === 'Campaign' && typeof cell === 'string' && !OWN_WORDS.includes(cells[0]) && cell
          ? respell(cell)
          : retype(cell, specs[i]);
      });
    const titles = pick([[], [['Our campaign']], [[sheet], [], ['', 'Updated', new Date(2020, 1, 1)]]]);
    // Orders are carried out from the top down.
    const body = (sheet === 'Orders' ? rows : shuffled(rows)).flatMap((cells) => [
      ...pick([[], [], [spare()]]),
      line(cells),
    ]);
    const tab = respell(sheet);
    messy[tab] = [
      ...titles,
      headers.map((header) => header && respell(header)),
      ...body,
      ...Array.from({ length: pick([0, 30]) }, spare),
    ];
    layouts[sheet] = { tab, headers, name: columns.name.header };
  }
  return { messy, layouts };
}
