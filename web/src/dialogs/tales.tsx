import type { Ending, View } from "../protocol";
import { Dialog, Prose } from "../ui/Dialog";

export function StoryDialog(props: { view: View; begun: boolean; onClose: () => void }) {
  return (
    <Dialog title={props.view.title} kind="tale" onClose={props.onClose}>
      <Prose text={props.view.story} />
      <p class="goal">
        <span class="rubric">Your goal</span>
        {props.view.goal}
      </p>
      <small>{props.view.note}</small>
      <div class="buttons">
        <button type="button" class="main" data-first onClick={props.onClose}>
          {props.begun ? "Back to the table" : "Begin"}
        </button>
      </div>
    </Dialog>
  );
}

export function EndingDialog(props: { ending: Ending; onAgain: () => void; onClose: () => void }) {
  const { title, text, columns, rows } = props.ending;
  return (
    <Dialog title={title} kind="tale" onClose={props.onClose}>
      <Prose text={text} />
      <table class="summary">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={columns[index + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <button type="button" class="main" data-first onClick={props.onAgain}>
          Play again
        </button>
        <a class="button" href="/">
          Set up another game
        </a>
        <button type="button" onClick={props.onClose}>
          See the board
        </button>
      </div>
    </Dialog>
  );
}
