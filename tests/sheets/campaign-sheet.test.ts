import { describe, expect, test } from 'vitest';
import { rulesetSetting } from '../../src/campaign/open-campaign.js';
import { headingOf, isHeading, START_DIGEST, settingsOf } from '../../src/campaign/schema/settings.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { club, sampleClub } from '../support/club.js';

const labels = (host) => host.records('Campaign').map(({ Setting }) => Setting);
const checked = (host) => host.use('Check Campaign')[0].text;
const without = (host, ...names) =>
  club({ ...host.values(), Campaign: host.values().Campaign.filter(([name]) => !names.includes(name)) });

describe.each(RULESETS)('$name', (ruleset) => {
  test('has its own settings and no others, each under its heading with its note and dropdown', () => {
    const host = sampleClub(ruleset.name);
    const [rows, settings] = [labels(host), [rulesetSetting(RULESETS), START_DIGEST, ...settingsOf(ruleset)]];
    expect(rows.filter((name) => !isHeading(name)).sort()).toEqual(settings.map(({ name }) => name).sort());
    for (const { name, group, help, kind } of settings) {
      expect(group, name).not.toBe('House rules');
      expect(rows.slice(0, rows.indexOf(name)).findLast(isHeading)).toBe(headingOf(group));
      expect(host.style('Campaign', name, 'Setting').note).toBe(help);
      expect(host.style('Campaign', name, 'Value').validation?.values).toEqual(kind.input.options);
    }
    for (const heading of rows.filter(isHeading)) expect(host.style('Campaign', heading, 'Setting').bold).toBe(true);
  });

  test('is as good sorted, or with its headings gone', () => {
    const [sorted, whole] = [sampleClub(ruleset.name), sampleClub(ruleset.name)];
    sorted.reverse('Campaign');
    for (const host of [sorted, without(whole, ...labels(whole).filter(isHeading))]) {
      const before = host.values().Campaign;
      expect(checked(host)).toMatch(/^All is well/);
      host.use('Repair Sheets', 'OK');
      expect(host.values().Campaign).toEqual(before);
    }
  });
});

test('a Value typed beside a heading is pointed out', () => {
  const host = sampleClub();
  host.type('Campaign', '▸ The end', { Value: 8 });
  expect(checked(host)).toContain('only a heading');
});

test('Repair adds missing settings at the foot under their headings, and moves no row', () => {
  let host = sampleClub();
  for (const _twice of [1, 2]) {
    host = without(host, 'Last turn', '▸ Dice and lots', 'Dice');
    const before = labels(host);
    host.use('Repair Sheets', 'OK');
    expect(labels(host).slice(0, before.length)).toEqual(before);
    expect(labels(host).slice(-4)).toEqual(['▸ The end, continued', 'Last turn', '▸ Dice and lots', 'Dice']);
    expect(host.style('Campaign', 'Dice', 'Value').validation.values).toContain('Marchwarden rolls');
    expect(checked(host)).toMatch(/^All is well/);
  }
});

test('Repair gives a sheet with no headings none', () => {
  const host = without(sampleClub(), 'Dice', ...labels(sampleClub()).filter(isHeading));
  host.use('Repair Sheets', 'OK');
  expect(labels(host).at(-1)).toBe('Dice');
  expect(labels(host).filter(isHeading)).toEqual([]);
});

test('Repair gives Club Rules its Grades tab and its true Format', () => {
  const { Grades, ...rest } = without(sampleClub('Club Rules'), 'Format').values();
  const host = club(rest);
  host.use('Repair Sheets', 'OK');
  expect(host.values().Grades).toEqual([Grades[0]]);
  expect(host.style('Grades', 1, 'Lead').note).toBeTruthy();
  expect(host.row('Campaign', 'Format').Value).toBe(3);
});

test('headings that lost their mark in a CSV file are still headings', () => {
  const { Campaign, ...rest } = sampleClub().values();
  const host = club({ ...rest, Campaign: Campaign.map(([name, value]) => [name.replace('▸', '?'), value]) });
  expect(checked(host)).toMatch(/^All is well/);
});
