/** How far an audit has got, for whoever waits for it. */
export interface RunningAudit {
  readonly showCount: number;
  checkedShowCount: number;
}
