/** The pot in a replay that was stored before views had one. */
export const potOfOldReplay = ({ stakes, carried }: { stakes: number[]; carried: number }): number =>
  carried + stakes[0] + stakes[1];
