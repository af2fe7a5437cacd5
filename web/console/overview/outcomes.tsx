import type { JSX } from "preact";
import type { Figures } from "../../../domain/overview.ts";
import { ENDINGS, MEASURES, show } from "./measures.ts";

export function Tiles({ figures }: { figures: Figures }): JSX.Element {
  return (
    <dl class="tiles five">
      {MEASURES.map((measure) => (
        <div key={measure.name} class="card">
          <dt>{measure.name}</dt>
          <dd>
            <span class="figure">{show(measure, figures)}</span>
            <small class="line">{measure.note(figures)}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The outcomes' shares, side by side. */
export function OutcomeBar({ figures: { outcomes, tickets } }: { figures: Figures }): JSX.Element {
  const parts = ENDINGS.filter(({ key }) => outcomes[key] > 0);
  const told = parts.map(({ key, name }) => `${name}: ${outcomes[key].toLocaleString()}`);
  let x = 0;
  return (
    <svg
      class="shares"
      role="img"
      aria-label={told.join(". ")}
      viewBox={`0 0 ${tickets} 1`}
      preserveAspectRatio="none"
    >
      {parts.map(({ key }, index) => {
        x += outcomes[key];
        return (
          <rect key={key} data-colour={key} x={x - outcomes[key]} width={outcomes[key]} height="1">
            <title>{told[index]}</title>
          </rect>
        );
      })}
    </svg>
  );
}

export function Endings({ figures }: { figures: Figures }): JSX.Element {
  const { outcomes, tickets } = figures;
  return (
    <>
      <OutcomeBar figures={figures} />
      <dl class="endings">
        {ENDINGS.map(({ key, name, meaning }) => (
          <div key={key}>
            <dt class="keyed" data-colour={key}>
              {name}
            </dt>
            <dd>
              <strong>{outcomes[key].toLocaleString()}</strong>{" "}
              <span class="muted">{Math.round((100 * outcomes[key]) / tickets)}%</span>
            </dd>
            <dd>
              <small>{meaning}</small>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
