import { formatCount, formatShare, plural } from '../../js/format.js';
import type { Advice, Usage } from '../../js/generated/types.js';
import { savingFigure } from '../../js/money-text.js';
import { Link } from '../ui/link.js';
import { Message } from '../ui/notice.js';
import { routeToOccurrence } from './levels.js';

export function AdviceList({ advice, totals }: { advice: Advice[]; totals: Usage }) {
  const looked = `${plural(totals.calls, 'call')} in ${plural(totals.sessions, 'session')}`;
  return (
    <section class="card advice" aria-labelledby="advice">
      <div class="card-head">
        <h2 id="advice">
          Advice <span class="count">{formatCount(advice.length)}</span>
        </h2>
        {advice.length > 0 && <p class="muted">Estimates. None is counted twice</p>}
      </div>
      {advice.length === 0 && (
        <p class="card-body muted">This is a lean history. No one change would have saved much in {looked}.</p>
      )}
      <ol>
        {advice.map((it) => (
          <AdviceItem key={`${it.kind} ${it.subject}`} advice={it} totals={totals} />
        ))}
      </ol>
    </section>
  );
}

function AdviceItem({ advice, totals }: { advice: Advice; totals: Usage }) {
  const { title, names, share, message, action, assumption, occurrences, sessions } = advice;
  const more = sessions.length - occurrences.length;
  return (
    <li>
      <div class="advice-head">
        <h3>
          <Message text={title} />
        </h3>
        <strong class="estimate">{savingFigure(advice, totals)}</strong>
        <span class="muted">{formatShare(share)}</span>
      </div>
      <p class="muted">
        <Message text={message} />
      </p>
      <p>
        <Message text={action} />
      </p>
      <details>
        <summary>{plural(sessions.length, 'session')}, and what this assumes</summary>
        <p class="muted">
          <Message text={assumption} />
        </p>
        {names.length > 0 && <p class="muted">It concerns {names.join(', ')}.</p>}
        <ul>
          {occurrences.map((occurrence) => (
            <li key={occurrence.session}>
              <Link to={routeToOccurrence(occurrence)} toTop>
                {occurrence.title ?? occurrence.session}, step {formatCount(occurrence.call + 1)}
              </Link>
            </li>
          ))}
          {more > 0 && <li class="muted">and {formatCount(more)} more</li>}
        </ul>
      </details>
    </li>
  );
}
