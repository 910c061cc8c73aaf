/** Two revision ids, both inside the period. */
export interface Period {
  start: number;
  end: number;
}
