import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { namesIn } from '../../set-up/typed-names.js';
import type { Result } from '../../sheets/serve.js';
import type { NewCampaignOptions } from '../../sheets/set-up/new-campaign.js';
import { MapPreview } from '../parts/map-preview.js';
import { BackHome, Button, Form, Heading, Labelled, Lines } from '../parts/parts.js';
import { call } from '../parts/server.js';
import type { Shell } from '../parts/shell.js';
import { Offers } from './offers.js';

type Typed = Record<'name' | 'ruleset' | 'preset' | 'players' | 'map' | 'size' | 'own', string>;

export function NewCampaign({ shell: { run, show } }: { shell: Shell }): JSX.Element {
  const [rulesets, setRulesets] = useState<Result<'rulesets'>>([]);
  const [form, setForm] = useState<Typed>({
    name: '',
    ruleset: '',
    preset: '',
    players: '',
    map: 'hex',
    size: '',
    own: '',
  });
  const [preview, setPreview] = useState<Result<'previewCampaign'> & { options: NewCampaignOptions }>();
  useLayoutEffect(() => run(async () => setRulesets(await call('rulesets', null))), []);

  const ruleset = rulesets.find(({ name }) => name === form.ruleset) ?? rulesets[0];
  const preset = ruleset?.presets.find(({ name }) => name === form.preset) ?? ruleset?.presets[0];
  const hasMap = preset?.hasMap ?? true;
  const board = hasMap ? 'Map' : 'Board';
  const map = hasMap || form.map === 'own' ? form.map : 'hex';
  const change = (typed: Partial<Typed>): void => {
    setForm((before) => ({ ...before, ...typed }));
    setPreview(undefined);
  };
  const bound = (key: keyof Typed): { value: string; onInput: (event: Event) => void } => ({
    value: key === 'map' ? map : form[key],
    onInput: (event) => change({ [key]: (event.currentTarget as HTMLInputElement).value }),
  });
  const draw = (): void =>
    run(async () => {
      const options: NewCampaignOptions = {
        name: form.name,
        ruleset: ruleset?.name ?? '',
        preset: preset?.name,
        players: namesIn(form.players),
        map: map as NewCampaignOptions['map'],
        size: form.size ? Number(form.size) : undefined,
        own: form.own,
        seed: Math.floor(Math.random() * 1e6),
      };
      setPreview({ ...(await call('previewCampaign', options)), options });
    });
  const create = ({ options, inTheWay }: NonNullable<typeof preview>): void =>
    run(async () =>
      show({
        is: 'home',
        messages: [
          'The campaign is ready.',
          ...(await call('newCampaign', { ...options, setAside: inTheWay.length > 0 })),
        ],
      }),
    );

  return (
    <Form onSubmit={() => draw()}>
      <Heading text="New Campaign" />
      <Labelled label="Name">
        <input {...bound('name')} />
      </Labelled>
      <Offers
        label="What kind of campaign does your club play?"
        offers={rulesets}
        picked={ruleset}
        pick={(name) => change({ ruleset: name, preset: '' })}
      />
      <Offers
        label="Which style?"
        offers={ruleset?.presets ?? []}
        picked={preset}
        pick={(name) => change({ preset: name })}
      />
      <Labelled label="Players, one to a line">
        <textarea rows={4} required {...bound('players')} />
      </Labelled>
      <Labelled label={hasMap ? 'Map' : 'Names of the territories'}>
        <select {...bound('map')}>
          <option value="hex">{hasMap ? 'Hex' : 'Made up for us'}</option>
          {hasMap && <option value="square">Square</option>}
          <option value="own">Our own list</option>
        </select>
      </Labelled>
      {form.map === 'own' ? (
        <Labelled label="Territories, one to a line, or the name of a tab">
          <textarea rows={4} required {...bound('own')} />
        </Labelled>
      ) : (
        <Labelled label="Territories">
          <input type="number" placeholder="Blank for the usual size" {...bound('size')} />
        </Labelled>
      )}
      {preview && (
        <>
          <MapPreview
            chart={preview.chart}
            label={`The new campaign’s ${board.toLowerCase()}`}
            open={() => run(async () => void (await call('showPreview', preview.chart)))}
          />
          <Lines look="story" lines={preview.told} />
        </>
      )}
      {!!preview?.inTheWay.length && (
        <p class="warning">
          Nothing is overwritten. These tabs will be kept under new names: {preview.inTheWay.join(', ')}.
        </p>
      )}
      <div class="row">
        <button type="submit" class={preview ? undefined : 'main'}>
          {preview ? `Another ${board}` : `Preview the ${board}`}
        </button>
        {preview && (
          <Button look="main" onClick={() => create(preview)}>
            Start Campaign
          </Button>
        )}
      </div>
      <div class="row">
        <BackHome show={show} />
      </div>
    </Form>
  );
}
