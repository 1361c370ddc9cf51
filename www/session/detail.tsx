// The step or the turn that is selected, with its text, which is fetched from the worker only now.

import { useEffect, useRef } from 'preact/hooks';
import { formatCompact, formatCount, plural } from '../../js/format.js';
import type { ExplainedCall, Usage } from '../../js/generated/types.js';
import { useAnswer } from '../state/ledger.js';
import { NO_STEP, navigate } from '../state/route.js';
import { formatTime } from '../ui/dates.js';
import { Icon } from '../ui/icon.js';
import { Swatch } from '../ui/legend.js';
import { describe } from '../ui/measure.js';
import { branchOf, type Entry, routeTo, type SessionViewState } from './model.js';
import { Arguments, Collapsible, Text } from './text.js';

const NO_TEXT = 'Its text is not in these files.';

export function Detail({ view, entries }: { view: SessionViewState; entries: Entry[] }) {
  const { selected, scope, model } = view;
  const { answer } = useAnswer([selected?.call?.index, selected?.turn?.index, model.opening], async (ledger) => ({
    call: selected?.call && (await ledger.call(selected.call.index)),
    turn: selected?.turn && (await ledger.turn(selected.turn.index)),
  }));
  if (!selected) {
    return (
      <div class="card detail empty">
        <p>Choose a step to see its messages, tool arguments and results.</p>
        <p>
          <kbd>↑</kbd> <kbd>↓</kbd> move through the list.
        </p>
      </div>
    );
  }
  const { call, turn } = selected;
  const own = call ?? turn;
  const neighbour = (offset: number, icon: 'left' | 'right', label: string) => {
    const entry = entries[entries.indexOf(selected) + offset];
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        disabled={!entry}
        onClick={() => entry && navigate(routeTo(entry))}
      >
        <Icon name={icon} />
      </button>
    );
  };
  const close = () => {
    document.querySelector<HTMLElement>('.step-list')?.focus({ preventScroll: true });
    navigate(NO_STEP);
  };
  const facts = [formatTime(own.time, scope.timezone, 'second'), call ? call.model : plural(own.calls, 'step')];
  return (
    <section class="card detail" aria-labelledby="detail" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div class="card-head">
        <h2 id="detail">
          {call ? 'Step' : 'Turn'} {formatCount(own.index + 1)}
        </h2>
        <p class="muted grow">{[...facts, call && branchOf(call), call?.subagent].filter(Boolean).join(' · ')}</p>
        {neighbour(-1, 'left', 'Previous')}
        {neighbour(1, 'right', 'Next')}
        <button type="button" class="icon-button" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="detail-body" tabIndex={0} key={`${call?.index} ${turn?.index}`}>
        <Counts usage={own} />
        {model.findingsAt(call?.index ?? -1).map(({ rank, message }) => (
          <p key={rank} class="detail-finding">
            <span class="pin">{rank}</span>
            {message}
          </p>
        ))}
        {answer?.call && answer.call.index === call?.index && <CallText call={answer.call} view={view} />}
        {answer?.turn && answer.turn.index === turn?.index && (
          <Collapsible title="Prompt" isOpen>
            {answer.turn.prompt === null ? <p class="muted">{NO_TEXT}</p> : <Text text={answer.turn.prompt} isProse />}
          </Collapsible>
        )}
      </div>
    </section>
  );
}

function Counts({ usage }: { usage: Usage }) {
  const counts = [
    usage.costUsd === null && usage.estimatedUsd === null
      ? ['ACUs', usage.acu === null ? undefined : describe(usage, 'acu')]
      : [usage.costUsd === null ? 'Estimate' : 'Cost', describe(usage, 'usd')],
    ['Fresh input', formatCount(usage.inputTokens)],
    ['Cache read', formatCount(usage.cacheReadTokens)],
    ['Cache write', usage.cacheCreationTokens > 0 ? formatCount(usage.cacheCreationTokens) : undefined],
    ['Output', formatCount(usage.outputTokens)],
  ];
  return (
    <dl class="counts">
      {counts
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

function CallText({ call, view }: { call: ExplainedCall; view: SessionViewState }) {
  const { preceding, reasoning, message, toolCalls } = call;
  const wanted = Number(view.scope.route.tool) - 1;
  return (
    <>
      {call.messageLength === null && view.model.session.textSources.length === 0 && <p class="muted">{NO_TEXT}</p>}
      {preceding.map(({ role, text }, index) => (
        <Collapsible key={index} title={`Before it: ${role} message`}>
          <Text text={text ?? ''} isProse />
        </Collapsible>
      ))}
      {reasoning && (
        <Collapsible title="Reasoning">
          <Text text={reasoning} isProse />
        </Collapsible>
      )}
      {message && (
        <Collapsible title="Reply" isOpen>
          <Text text={message} isProse />
        </Collapsible>
      )}
      {toolCalls.map((tool, index) => (
        <ToolCall
          key={index}
          tool={tool}
          color={view.model.colorOf(tool.name)}
          isWanted={index === wanted}
          isOnly={toolCalls.length === 1}
        />
      ))}
    </>
  );
}

interface ToolProps {
  tool: ExplainedCall['toolCalls'][number];
  color: string;
  /** Whether the URL points at it. */
  isWanted: boolean;
  isOnly: boolean;
}

function ToolCall({ tool, color, isWanted, isOnly }: ToolProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [own, pane] = [box.current, box.current?.parentElement];
    if (isWanted && own && pane && own.offsetTop > pane.clientHeight / 2) pane.scrollTop = own.offsetTop;
  }, [isWanted]);
  const sizes = [
    tool.resultLength !== null && plural(tool.resultLength, 'character'),
    tool.resultTokens !== null && `≈ ${formatCompact(tool.resultTokens)} tokens`,
  ];
  return (
    <div ref={box} class="tool-call">
      <h3>
        <Swatch color={color} />
        {tool.name}
      </h3>
      {tool.arguments !== null && <Arguments json={tool.arguments} />}
      {tool.result !== null && (
        <Collapsible title="Result" note={sizes.filter(Boolean).join(' · ')} isOpen={isWanted || isOnly}>
          <Text text={tool.result} />
        </Collapsible>
      )}
      {tool.arguments !== null && tool.result === null && <p class="muted">No result was recorded.</p>}
    </div>
  );
}
