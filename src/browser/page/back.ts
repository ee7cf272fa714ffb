// The browser's Back button. A page is in Google's frame, so it reaches the history only through `google.script`.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { scriptHistory } from '../parts/server.js';

/**
 * The tab that was picked last, and the way to pick another. Back calls `close` while a screen is in sight, and otherwise
 * goes to the tab before. A screen belongs to the tab that it was opened on.
 */
export function useTabs<T>(first: T, close: (() => void) | undefined): { tab: T; isAway: boolean; open(tab: T): void } {
  const [{ trail, ahead }, setTabs] = useState({ trail: [] as T[], ahead: [] as T[] });
  const tab = trail[trail.length - 1] ?? first;
  const own = useRef({ depth: 0, openedOn: tab, move: (_isBack: boolean): void => {} }).current;
  if (!close) own.openedOn = tab;
  const isAway = tab !== own.openedOn;

  own.move = (isBack): void => {
    if (!isBack) setTabs({ trail: [...trail, ...ahead.slice(0, 1)], ahead: ahead.slice(1) });
    else if (close && !isAway) close();
    else setTabs({ trail: trail.slice(0, -1), ahead: [...trail.slice(-1), ...ahead] });
  };
  useLayoutEffect(() => {
    scriptHistory().replace({ depth: 0 });
    scriptHistory().setChangeHandler(({ state }) => {
      const [was, depth] = [own.depth, state?.depth ?? 0];
      own.depth = depth;
      if (depth !== was) own.move(depth < was);
    });
  }, []);
  // Google has no way to take an entry off, so one that a closed screen has left is used for the next step.
  const steps = trail.length + Number(!!close);
  useLayoutEffect(() => {
    while (own.depth < steps) scriptHistory().push({ depth: ++own.depth });
  }, [steps]);
  return { tab, isAway, open: (next) => next !== tab && setTabs({ trail: [...trail, next], ahead: [] }) };
}
