import { type ReactNode, useState } from 'react';
import { SeatMap } from 'usher-react';
import { Problem, problemOf } from '../../api.ts';
import '../../box-office/till.css';
import { useSeatChoice } from '../../box-office/use-seat-choice.ts';
import type { DrawnSeatFragment as Seat } from '../../generated/operations.ts';
import { count } from '../../ui/count.ts';
import { Field } from '../../ui/fields.tsx';
import { ProblemNotice } from '../../ui/problem-notice.tsx';
import * as draw from './drawing.ts';

const TOOLS: Record<string, draw.Tool> = {
  'Wheelchair space': draw.mark({ access: 'WHEELCHAIR' }),
  Companion: draw.mark({ access: 'COMPANION' }),
  Sofa: draw.joinAsSofa,
  'Plain seat': draw.mark({ access: 'STANDARD', group: null }),
  Remove: draw.remove,
  'Add a seat beside': draw.addAtRowEnd,
  'Walkway behind': draw.addWalkway,
};

interface Props {
  readonly seats: readonly Seat[];
  readonly onChange: (seats: Seat[]) => void;
  readonly onUndo?: () => void;
}

/** A hall's map, with tools that change the seats picked on it. */
export function DrawingBoard({ seats, onChange, onUndo }: Props): ReactNode {
  const { chosen, toggle, drop } = useSeatChoice(seats);
  const [category, setCategory] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);
  const picked = seats.filter(({ label }) => chosen.has(label));

  function apply(tool: draw.Tool): void {
    try {
      if (picked.length === 0) throw new Problem('Pick seats on the map first.');
      onChange(tool(seats, picked));
      drop([...chosen]);
      setProblem(null);
    } catch (error) {
      setProblem(problemOf(error));
    }
  }

  function pickRows(): void {
    const inRows = seats.filter((seat) => picked.some((other) => draw.isInRowOf(seat, other)));
    for (const { label } of inRows) if (!chosen.has(label)) toggle(label);
  }

  return (
    <div className="till">
      <div className="stage card">
        <SeatMap seats={seats} selected={chosen} onSelect={toggle} />
      </div>
      <section className="side card" aria-label="Tools">
        <h2 aria-live="polite">{count(picked.length, 'seat')} picked</h2>
        <p className="small muted">
          Click seats, or use the arrow keys and Space. Then say what they are.
        </p>
        <div className="drawing-tools">
          <button className="button compact" onClick={pickRows}>
            Whole rows
          </button>
          <button className="button compact" onClick={() => drop([...chosen])}>
            Pick none
          </button>
        </div>
        <form
          className="category-tool"
          onSubmit={(event) => {
            event.preventDefault();
            apply(draw.mark({ category: category.trim() }));
          }}
        >
          <Field
            label="Category"
            list="categories"
            value={category}
            onChange={({ target }) => setCategory(target.value)}
            required
          />
          <datalist id="categories">
            {[...new Set(seats.map((seat) => seat.category))].map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <button className="button">Set</button>
        </form>
        <div className="drawing-tools">
          {Object.entries(TOOLS).map(([name, tool]) => (
            <button key={name} className="button compact" onClick={() => apply(tool)}>
              {name}
            </button>
          ))}
          <button className="button compact" onClick={() => onChange(draw.addBackRow(seats))}>
            Add a back row
          </button>
          <button className="button compact" aria-disabled={!onUndo} onClick={onUndo}>
            Undo
          </button>
        </div>
        <ProblemNotice problem={problem} />
      </section>
    </div>
  );
}
