export interface FieldProps {
  label: string;
  /** The dotted path by which a refusal names this field. */
  name?: string;
  hint?: string;
  /** A message to show in place of the enclosing form's. */
  refusal?: string;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
}

/** What a control must carry to be tied to its label, hint and refusal. */
export interface ControlAttributes {
  id: string;
  name: string | undefined;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}
