// The messages, arguments and results of an open step or turn.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { plural } from '../../js/format.js';
import type { Turn } from '../../js/generated/types.js';
import { Swatch } from '../ui/legend.js';
import { compactTokens } from '../ui/measure.js';
import type { ShownCall, ShownTool } from '../workers/shown-text.js';
import type { SessionViewState } from './model.js';
import { Arguments, Fold, Marked } from './text.js';

const NO_TEXT = 'Its text is not in these files.';

interface Props {
  call: ShownCall | undefined;
  turn: Turn | undefined;
  view: SessionViewState;
}

/** On mount, scrolls to the tool call in the URL, or else to the first match. Change its `key` to scroll again. */
export function EntryText({ call, turn, view }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pane = box.current?.parentElement;
    const wanted = box.current?.querySelector('.wanted');
    const target = (wanted ?? box.current)?.querySelector('mark') ?? wanted;
    if (!pane || !target) return;
    const top = target.getBoundingClientRect().top - pane.getBoundingClientRect().top + pane.scrollTop;
    const lead = target === wanted ? 0 : pane.clientHeight / 3;
    pane.scrollTop = top > pane.clientHeight / 2 ? top - lead : 0;
  }, []);
  return (
    <div ref={box} class="entry-text">
      {call && <CallText call={call} view={view} />}
      {turn?.prompt === null && <p class="muted">{NO_TEXT}</p>}
      {turn && turn.prompt !== null && <Fold title="Prompt" text={turn.prompt} isProse isOpen />}
    </div>
  );
}

function CallText({ call, view }: { call: ShownCall; view: SessionViewState }) {
  const { preceding, reasoning, message, toolCalls } = call;
  const wanted = Number(view.scope.route.tool) - 1;
  return (
    <>
      {call.messageLength === null && view.model.session.textSources.length === 0 && <p class="muted">{NO_TEXT}</p>}
      {preceding.map(({ role, text }, index) => (
        <Fold key={index} title={`Before it: ${role} message`} text={text ?? ''} isProse />
      ))}
      {reasoning && <Fold title="Reasoning" text={reasoning} isProse />}
      {message && <Fold title="Reply" text={message} isProse isOpen />}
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
  tool: ShownTool;
  color: string;
  /** Whether the URL points at it. */
  isWanted: boolean;
  isOnly: boolean;
}

function ToolCall({ tool, color, isWanted, isOnly }: ToolProps) {
  const sizes = [
    tool.resultLength !== null && plural(tool.resultLength, 'character'),
    tool.resultTokens !== null && `≈ ${compactTokens(tool.resultTokens)}`,
  ];
  return (
    <div class={isWanted ? 'tool-call wanted' : 'tool-call'}>
      <h3>
        <Swatch color={color} />
        <span>
          <Marked text={tool.name} />
        </span>
      </h3>
      {tool.arguments !== null && <Arguments named={tool.arguments} />}
      {tool.result !== null && (
        <Fold title="Result" note={sizes.filter(Boolean).join(' · ')} text={tool.result} isOpen={isWanted || isOnly} />
      )}
      {tool.arguments !== null && tool.result === null && <p class="muted">No result was recorded.</p>}
    </div>
  );
}
